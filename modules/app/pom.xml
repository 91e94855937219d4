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
  <artifactId>akin-app</artifactId>
  <description>The command line, the Fuseki server and its web page</description>

  <dependencies>
    <dependency><groupId>akin</groupId><artifactId>akin-loader</artifactId></dependency>
    <dependency><groupId>org.apache.jena</groupId><artifactId>jena-fuseki-main</artifactId></dependency>
    <dependency><groupId>info.picocli</groupId><artifactId>picocli</artifactId><version>4.7.7</version></dependency>
    <dependency><groupId>me.tongfei</groupId><artifactId>progressbar</artifactId><version>0.10.2</version></dependency>
    <dependency><groupId>org.slf4j</groupId><artifactId>slf4j-simple</artifactId></dependency>

    <!-- The page's libraries. It loads their bundled builds, which need nothing else. -->
    <dependency><groupId>org.webjars</groupId><artifactId>webjars-locator-lite</artifactId><version>1.1.2</version></dependency>
    <dependency>
      <groupId>org.webjars.npm</groupId><artifactId>d3</artifactId><version>7.9.0</version><scope>runtime</scope>
      <exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions>
    </dependency>
    <dependency>
      <groupId>org.webjars.npm</groupId><artifactId>dagre</artifactId><version>0.8.4</version><scope>runtime</scope>
      <exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions>
    </dependency>
    <dependency>
      <groupId>org.webjars.npm</groupId><artifactId>codemirror</artifactId><version>5.65.16</version><scope>runtime</scope>
      <exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions>
    </dependency>

    <dependency>
      <groupId>org.seleniumhq.selenium</groupId><artifactId>selenium-chrome-driver</artifactId><version>4.53.0</version><scope>test</scope>
      <exclusions>
        <!-- It asks for newer annotations than the parent pins, and a newer Guava would replace the one that ships. -->
        <exclusion><groupId>org.jspecify</groupId><artifactId>jspecify</artifactId></exclusion>
        <exclusion><groupId>com.google.guava</groupId><artifactId>guava</artifactId></exclusion>
      </exclusions>
    </dependency>
  </dependencies>

  <build>
    <finalName>akin</finalName>
    <resources>
      <resource><directory>src/main/resources</directory></resource>
      <resource>
        <directory>${akin.root}/ontologies</directory>
        <targetPath>akin/ontologies</targetPath>
        <includes><include>*.ttl</include><include>*.ttl.gz</include><include>*.trig</include><include>*.trig.gz</include><include>*.ofn</include><include>*.omn</include><include>*.owx</include></includes>
      </resource>
      <resource>
        <directory>${akin.root}/queries</directory>
        <targetPath>akin/queries</targetPath>
        <includes><include>*.rq</include></includes>
      </resource>
    </resources>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <id>libraries</id>
            <phase>prepare-package</phase>
            <goals><goal>copy-dependencies</goal></goals>
            <configuration>
              <includeScope>runtime</includeScope>
              <outputDirectory>${project.build.directory}/lib</outputDirectory>
            </configuration>
          </execution>
          <execution>
            <id>stock-fuseki</id>
            <phase>pre-integration-test</phase>
            <goals><goal>copy</goal></goals>
            <configuration>
              <outputDirectory>${project.build.directory}/fuseki</outputDirectory>
              <artifactItems>
                <artifactItem><groupId>org.apache.jena</groupId><artifactId>jena-fuseki-server</artifactId><version>5.6.0</version></artifactItem>
                <artifactItem><groupId>org.apache.jena</groupId><artifactId>jena-fuseki-server</artifactId><version>6.2.0</version></artifactItem>
              </artifactItems>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <!-- The launcher compares the sources' times with this jar's. -->
          <forceCreation>true</forceCreation>
          <archive>
            <manifest>
              <mainClass>akin.app.Akin</mainClass>
              <addClasspath>true</addClasspath>
              <classpathPrefix>lib/</classpathPrefix>
              <addDefaultImplementationEntries>true</addDefaultImplementationEntries>
            </manifest>
          </archive>
        </configuration>
      </plugin>
      <plugin><artifactId>maven-failsafe-plugin</artifactId></plugin>
    </plugins>
  </build>
</project>
