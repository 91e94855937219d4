<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>akin</groupId>
    <artifactId>akin-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>akin-spark</artifactId>
  <description>The measures as Spark SQL functions, and a job for whole cohorts. Builds target/akin-spark.jar</description>

  <properties>
    <spark.version>4.3.0</spark.version>
    <scala.version>2.13.18</scala.version>
    <!-- Spark's jars, laid out as an installation is, for the tests and the benchmark. -->
    <spark.home>${project.build.directory}/spark-home</spark.home>
  </properties>

  <dependencies>
    <dependency><groupId>akin</groupId><artifactId>akin-loader</artifactId></dependency>
    <dependency><groupId>info.picocli</groupId><artifactId>picocli</artifactId><version>4.7.7</version></dependency>
    <dependency><groupId>org.slf4j</groupId><artifactId>slf4j-api</artifactId><version>${slf4j.version}</version><scope>provided</scope></dependency>
    <dependency><groupId>org.slf4j</groupId><artifactId>jcl-over-slf4j</artifactId><version>${slf4j.version}</version><scope>provided</scope></dependency>

    <!-- Without their own dependencies, which Maven would otherwise pick in place of Jena's. -->
    <dependency>
      <groupId>org.apache.spark</groupId><artifactId>spark-core_2.13</artifactId><version>${spark.version}</version><scope>provided</scope>
      <exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions>
    </dependency>
    <dependency>
      <groupId>org.apache.spark</groupId><artifactId>spark-sql_2.13</artifactId><version>${spark.version}</version><scope>provided</scope>
      <exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions>
    </dependency>
    <dependency>
      <groupId>org.apache.spark</groupId><artifactId>spark-sql-api_2.13</artifactId><version>${spark.version}</version><scope>provided</scope>
      <exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions>
    </dependency>
    <dependency>
      <groupId>org.apache.spark</groupId><artifactId>spark-catalyst_2.13</artifactId><version>${spark.version}</version><scope>provided</scope>
      <exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions>
    </dependency>
    <dependency>
      <groupId>org.apache.spark</groupId><artifactId>spark-unsafe_2.13</artifactId><version>${spark.version}</version><scope>provided</scope>
      <exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions>
    </dependency>
    <dependency>
      <groupId>org.apache.spark</groupId><artifactId>spark-common-utils_2.13</artifactId><version>${spark.version}</version><scope>provided</scope>
      <exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions>
    </dependency>
    <dependency>
      <groupId>org.apache.spark</groupId><artifactId>spark-common-utils-java_2.13</artifactId><version>${spark.version}</version><scope>provided</scope>
      <exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions>
    </dependency>
    <dependency>
      <groupId>org.scala-lang</groupId><artifactId>scala-library</artifactId><version>${scala.version}</version><scope>provided</scope>
      <exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions>
    </dependency>
    <dependency>
      <groupId>org.apache.hadoop</groupId><artifactId>hadoop-client-api</artifactId><version>3.5.0</version><scope>provided</scope>
      <exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions>
    </dependency>
    <dependency>
      <groupId>org.scala-lang</groupId><artifactId>scala-reflect</artifactId><version>${scala.version}</version><scope>provided</scope>
      <exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions>
    </dependency>
    <dependency>
      <groupId>com.esotericsoftware</groupId><artifactId>kryo-shaded</artifactId><version>4.0.3</version><scope>provided</scope>
      <exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions>
    </dependency>

    <!-- The tests run the command line and the benchmark, so those must be built first. -->
    <dependency>
      <groupId>akin</groupId><artifactId>akin-bench</artifactId><version>${project.version}</version><type>pom</type><scope>test</scope>
      <exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <executions>
          <execution>
            <goals><goal>shade</goal></goals>
            <configuration>
              <createDependencyReducedPom>false</createDependencyReducedPom>
              <outputFile>${project.build.directory}/akin-spark.jar</outputFile>
              <!-- Spark's own versions of these libraries come first on a cluster's class path. -->
              <relocations>
                <relocation><pattern>com.fasterxml.</pattern><shadedPattern>akin.shaded.fasterxml.</shadedPattern></relocation>
                <relocation><pattern>com.github.benmanes.</pattern><shadedPattern>akin.shaded.benmanes.</shadedPattern></relocation>
                <relocation><pattern>com.google.</pattern><shadedPattern>akin.shaded.google.</shadedPattern></relocation>
                <relocation><pattern>org.apache.thrift.</pattern><shadedPattern>akin.shaded.thrift.</shadedPattern></relocation>
                <relocation><pattern>org.roaringbitmap.</pattern><shadedPattern>akin.shaded.roaringbitmap.</shadedPattern></relocation>
                <relocation><pattern>org.snakeyaml.</pattern><shadedPattern>akin.shaded.snakeyaml.</shadedPattern></relocation>
                <relocation><pattern>org.tukaani.</pattern><shadedPattern>akin.shaded.tukaani.</shadedPattern></relocation>
                <relocation><pattern>org.tartarus.</pattern><shadedPattern>akin.shaded.tartarus.</shadedPattern></relocation>
                <relocation><pattern>jakarta.json.</pattern><shadedPattern>akin.shaded.json.api.</shadedPattern></relocation>
                <relocation><pattern>org.glassfish.json.</pattern><shadedPattern>akin.shaded.json.impl.</shadedPattern></relocation>
                <relocation><pattern>picocli.</pattern><shadedPattern>akin.shaded.picocli.</shadedPattern></relocation>
                <relocation>
                  <pattern>org.apache.commons.</pattern><shadedPattern>akin.shaded.commons.</shadedPattern>
                  <excludes><exclude>org.apache.commons.logging.**</exclude></excludes>
                </relocation>
              </relocations>
              <transformers>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ServicesResourceTransformer"/>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ApacheNoticeResourceTransformer"/>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ManifestResourceTransformer">
                  <mainClass>akin.spark.MatrixJob</mainClass>
                </transformer>
              </transformers>
              <filters>
                <filter>
                  <artifact>*:*</artifact>
                  <excludes>
                    <exclude>module-info.class</exclude><exclude>META-INF/versions/**</exclude>
                    <exclude>META-INF/MANIFEST.MF</exclude><exclude>META-INF/DEPENDENCIES</exclude>
                  </excludes>
                </filter>
              </filters>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <!-- A plugin's dependencies are resolved apart from the project's, so these are Spark's own versions. -->
        <artifactId>maven-antrun-plugin</artifactId>
        <version>3.1.0</version>
        <dependencies>
          <dependency><groupId>org.apache.spark</groupId><artifactId>spark-sql_2.13</artifactId><version>${spark.version}</version></dependency>
        </dependencies>
        <executions>
          <execution>
            <id>spark-home</id>
            <phase>pre-integration-test</phase>
            <goals><goal>run</goal></goals>
            <configuration>
              <target>
                <delete dir="${spark.home}"/>
                <copy todir="${spark.home}/jars" flatten="true">
                  <restrict>
                    <path refid="maven.plugin.classpath"/>
                    <not><name regex="[/\\](ant|maven|plexus)-[^/\\]*$"/></not>
                  </restrict>
                </copy>
                <copy file="${project.basedir}/src/test/java.options" todir="${spark.home}"/>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <!-- The tests see what a driver does: Spark's jars, and the job's one jar. -->
        <artifactId>maven-failsafe-plugin</artifactId>
        <configuration>
          <argLine>"@${spark.home}/java.options" -Xmx2g -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Djava.util.logging.config.class=java.lang.Object</argLine>
          <classesDirectory>${project.build.directory}/akin-spark.jar</classesDirectory>
          <classpathDependencyScopeExclude>runtime</classpathDependencyScopeExclude>
          <additionalClasspathElements><element>${spark.home}/jars/*</element></additionalClasspathElements>
          <useManifestOnlyJar>false</useManifestOnlyJar>
          <redirectTestOutputToFile>true</redirectTestOutputToFile>
          <environmentVariables>
            <SPARK_HOME>${spark.home}</SPARK_HOME>
            <SPARK_SCALA_VERSION>2.13</SPARK_SCALA_VERSION>
            <SPARK_LOCAL_IP>127.0.0.1</SPARK_LOCAL_IP>
          </environmentVariables>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
