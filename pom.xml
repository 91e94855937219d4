<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>akin</groupId>
  <artifactId>akin-parent</artifactId>
  <version>0.1.0-SNAPSHOT</version>
  <packaging>pom</packaging>
  <name>Akin</name>
  <description>Semantic similarity for Apache Jena and Fuseki</description>

  <licenses>
    <license>
      <name>Apache-2.0</name>
      <url>https://www.apache.org/licenses/LICENSE-2.0</url>
    </license>
  </licenses>

  <modules>
    <module>modules/core</module>
    <module>modules/taxonomy</module>
    <module>modules/records</module>
    <module>modules/ranking</module>
    <module>modules/api</module>
    <module>modules/jena</module>
    <module>modules/loader</module>
    <module>modules/app</module>
    <module>modules/dist</module>
    <module>modules/bench</module>
  </modules>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <!-- The checkout. Each module is two folders below it. -->
    <akin.root>${project.basedir}/../..</akin.root>
    <!-- Public ontologies and peers' scores, which are too large for the repository. Tests skip without them. -->
    <akin.referenceData>${akin.root}/../shared</akin.referenceData>
    <jena.version>5.6.0</jena.version>
    <owlapi.version>5.5.1</owlapi.version>
    <slf4j.version>2.0.17</slf4j.version>
    <caffeine.version>3.2.2</caffeine.version>
    <jmh.version>1.37</jmh.version>
    <dependency-plugin.version>3.8.1</dependency-plugin.version>
  </properties>

  <!-- Settle no conflict of versions here: a project that depends on Akin would not see it. Declare the winner in the module. -->
  <dependencyManagement>
    <dependencies>
      <dependency><groupId>akin</groupId><artifactId>akin-core</artifactId><version>${project.version}</version></dependency>
      <dependency><groupId>akin</groupId><artifactId>akin-taxonomy</artifactId><version>${project.version}</version></dependency>
      <dependency><groupId>akin</groupId><artifactId>akin-records</artifactId><version>${project.version}</version></dependency>
      <dependency><groupId>akin</groupId><artifactId>akin-ranking</artifactId><version>${project.version}</version></dependency>
      <dependency><groupId>akin</groupId><artifactId>akin-api</artifactId><version>${project.version}</version></dependency>
      <dependency><groupId>akin</groupId><artifactId>akin-jena</artifactId><version>${project.version}</version></dependency>
      <dependency><groupId>akin</groupId><artifactId>akin-loader</artifactId><version>${project.version}</version></dependency>
      <dependency><groupId>akin</groupId><artifactId>akin-app</artifactId><version>${project.version}</version></dependency>

      <dependency><groupId>org.apache.jena</groupId><artifactId>jena-tdb2</artifactId><version>${jena.version}</version></dependency>
      <dependency><groupId>org.apache.jena</groupId><artifactId>jena-fuseki-main</artifactId><version>${jena.version}</version></dependency>
      <dependency><groupId>org.slf4j</groupId><artifactId>slf4j-simple</artifactId><version>${slf4j.version}</version></dependency>
      <dependency>
        <groupId>org.junit</groupId><artifactId>junit-bom</artifactId><version>5.14.4</version>
        <type>pom</type><scope>import</scope>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <dependencies>
    <dependency><groupId>org.jspecify</groupId><artifactId>jspecify</artifactId><version>1.0.0</version></dependency>
    <dependency><groupId>org.junit.jupiter</groupId><artifactId>junit-jupiter</artifactId><scope>test</scope></dependency>
    <dependency><groupId>org.assertj</groupId><artifactId>assertj-core</artifactId><version>3.27.7</version><scope>test</scope></dependency>
    <dependency><groupId>net.jqwik</groupId><artifactId>jqwik</artifactId><version>1.9.3</version><scope>test</scope></dependency>
  </dependencies>

  <build>
    <pluginManagement>
      <plugins>
        <plugin><artifactId>maven-clean-plugin</artifactId><version>3.5.0</version></plugin>
        <plugin><artifactId>maven-resources-plugin</artifactId><version>3.3.1</version></plugin>
        <plugin><artifactId>maven-jar-plugin</artifactId><version>3.4.2</version></plugin>
        <plugin><artifactId>maven-shade-plugin</artifactId><version>3.6.1</version></plugin>
        <plugin><artifactId>maven-dependency-plugin</artifactId><version>${dependency-plugin.version}</version></plugin>
        <plugin>
          <artifactId>maven-compiler-plugin</artifactId>
          <version>3.14.1</version>
          <configuration>
            <compilerArgs><arg>-Xlint:all,-processing,-serial,-classfile</arg></compilerArgs>
          </configuration>
        </plugin>
        <plugin>
          <artifactId>maven-surefire-plugin</artifactId>
          <version>3.5.4</version>
          <configuration>
            <systemPropertyVariables>
              <akin.root>${akin.root}</akin.root>
              <akin.referenceData>${akin.referenceData}</akin.referenceData>
              <org.slf4j.simpleLogger.defaultLogLevel>error</org.slf4j.simpleLogger.defaultLogLevel>
              <jqwik.database>${project.build.directory}/jqwik-database</jqwik.database>
              <jqwik.reporting.onlyfailures>true</jqwik.reporting.onlyfailures>
            </systemPropertyVariables>
          </configuration>
        </plugin>
        <plugin>
          <artifactId>maven-failsafe-plugin</artifactId>
          <version>3.5.4</version>
          <configuration>
            <!-- An empty logging set-up: JUnit otherwise warns of every link that it removes from a temporary folder. -->
            <argLine>-Djava.util.logging.config.class=java.lang.Object</argLine>
            <systemPropertyVariables><akin.root>${akin.root}</akin.root></systemPropertyVariables>
          </configuration>
          <executions>
            <execution><goals><goal>integration-test</goal><goal>verify</goal></goals></execution>
          </executions>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>

  <profiles>
    <!-- On by default. The launcher builds with -Dquick, which leaves out the checks and the tests. -->
    <profile>
      <id>checks</id>
      <activation><property><name>!quick</name></property></activation>
      <properties><maven.compiler.failOnWarning>true</maven.compiler.failOnWarning></properties>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-enforcer-plugin</artifactId>
            <version>3.6.2</version>
            <executions>
              <execution>
                <goals><goal>enforce</goal></goals>
                <configuration><rules><requireUpperBoundDeps/></rules></configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <executions>
              <execution>
                <id>default-compile</id>
                <configuration>
                  <compilerArgs combine.children="append">
                    <arg>-XDcompilePolicy=simple</arg>
                    <arg>--should-stop=ifError=FLOW</arg>
                    <arg>-Xplugin:ErrorProne -Xep:NullAway:ERROR -XepOpt:NullAway:AnnotatedPackages=akin -XepExcludedPaths:.*/generated-sources/.* -XepOpt:NullAway:ExcludedFieldAnnotations=picocli.CommandLine.Spec,picocli.CommandLine.Mixin,picocli.CommandLine.Parameters,org.openjdk.jmh.annotations.Param -XepOpt:NullAway:CustomInitializerAnnotations=org.openjdk.jmh.annotations.Setup</arg>
                  </compilerArgs>
                  <annotationProcessorPaths combine.children="append">
                    <path><groupId>com.google.errorprone</groupId><artifactId>error_prone_core</artifactId><version>2.42.0</version></path>
                    <path><groupId>com.uber.nullaway</groupId><artifactId>nullaway</artifactId><version>0.13.8</version></path>
                  </annotationProcessorPaths>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-source-plugin</artifactId>
            <version>3.3.1</version>
            <executions><execution><goals><goal>jar-no-fork</goal></goals></execution></executions>
          </plugin>
          <plugin>
            <artifactId>maven-javadoc-plugin</artifactId>
            <version>3.11.2</version>
            <configuration>
              <doclint>all,-missing</doclint>
              <quiet>true</quiet>
              <detectOfflineLinks>false</detectOfflineLinks>
            </configuration>
            <executions><execution><goals><goal>jar</goal></goals></execution></executions>
          </plugin>
          <plugin>
            <groupId>com.diffplug.spotless</groupId>
            <artifactId>spotless-maven-plugin</artifactId>
            <version>3.10.0</version>
            <configuration>
              <java>
                <palantirJavaFormat><version>2.97.0</version></palantirJavaFormat>
              </java>
            </configuration>
            <executions>
              <execution><phase>validate</phase><goals><goal>check</goal></goals></execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-checkstyle-plugin</artifactId>
            <version>3.6.0</version>
            <dependencies>
              <dependency><groupId>com.puppycrawl.tools</groupId><artifactId>checkstyle</artifactId><version>12.3.1</version></dependency>
            </dependencies>
            <configuration>
              <configLocation>${maven.multiModuleProjectDirectory}/config/checkstyle.xml</configLocation>
              <includeTestSourceDirectory>true</includeTestSourceDirectory>
              <consoleOutput>true</consoleOutput>
            </configuration>
            <executions>
              <execution><phase>validate</phase><goals><goal>check</goal></goals></execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
    <profile>
      <id>spark</id>
      <modules><module>modules/spark</module></modules>
    </profile>
    <profile>
      <id>quick</id>
      <activation><property><name>quick</name></property></activation>
      <properties><maven.test.skip>true</maven.test.skip></properties>
    </profile>
  </profiles>
</project>
