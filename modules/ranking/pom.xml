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
  <artifactId>akin-ranking</artifactId>
  <description>Wavelets, ranking forests and ontology mapping</description>

  <dependencies>
    <dependency><groupId>akin</groupId><artifactId>akin-taxonomy</artifactId></dependency>
    <dependency><groupId>com.github.rholder</groupId><artifactId>snowball-stemmer</artifactId><version>1.3.0.581.1</version></dependency>
    <dependency><groupId>de.sciss</groupId><artifactId>jwave</artifactId><version>1.0.3</version><scope>test</scope></dependency>
  </dependencies>
</project>
