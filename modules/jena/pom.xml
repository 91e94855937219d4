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
  <artifactId>akin-jena</artifactId>
  <description>Triples to indexes, and the SPARQL functions. Builds target/akin-plugin.jar</description>

  <dependencies>
    <dependency><groupId>akin</groupId><artifactId>akin-api</artifactId></dependency>
    <dependency><groupId>com.github.ben-manes.caffeine</groupId><artifactId>caffeine</artifactId><version>${caffeine.version}</version></dependency>
    <dependency><groupId>org.apache.jena</groupId><artifactId>jena-tdb2</artifactId><scope>provided</scope></dependency>
    <dependency><groupId>org.slf4j</groupId><artifactId>slf4j-simple</artifactId><scope>test</scope></dependency>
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
              <outputFile>${project.build.directory}/akin-plugin.jar</outputFile>
              <artifactSet>
                <includes><include>akin:*</include><include>com.github.ben-manes.caffeine:*</include><include>com.github.rholder:*</include></includes>
              </artifactSet>
              <relocations>
                <relocation>
                  <pattern>com.github.benmanes.caffeine</pattern>
                  <shadedPattern>akin.shaded.caffeine</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>org.tartarus.snowball</pattern>
                  <shadedPattern>akin.shaded.snowball</shadedPattern>
                </relocation>
              </relocations>
              <filters>
                <filter>
                  <artifact>*:*</artifact>
                  <excludes><exclude>module-info.class</exclude><exclude>META-INF/MANIFEST.MF</exclude></excludes>
                </filter>
              </filters>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
