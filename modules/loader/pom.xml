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
  <artifactId>akin-loader</artifactId>
  <description>Ontology files to triples, and triples into a store</description>

  <dependencies>
    <dependency><groupId>akin</groupId><artifactId>akin-jena</artifactId></dependency>
    <dependency><groupId>org.apache.jena</groupId><artifactId>jena-tdb2</artifactId></dependency>
    <dependency><groupId>net.sourceforge.owlapi</groupId><artifactId>owlapi-impl</artifactId><version>${owlapi.version}</version></dependency>
    <dependency><groupId>net.sourceforge.owlapi</groupId><artifactId>owlapi-parsers</artifactId><version>${owlapi.version}</version></dependency>
    <dependency><groupId>net.sourceforge.owlapi</groupId><artifactId>owlapi-oboformat</artifactId><version>${owlapi.version}</version></dependency>
    <!-- The OWL API asks for older versions of these than Jena, Commons CSV and ELK need. -->
    <dependency><groupId>commons-io</groupId><artifactId>commons-io</artifactId><version>2.20.0</version></dependency>
    <dependency><groupId>com.google.guava</groupId><artifactId>guava</artifactId><version>33.5.0-jre</version></dependency>
    <dependency><groupId>org.slf4j</groupId><artifactId>slf4j-api</artifactId><version>${slf4j.version}</version></dependency>
    <dependency><groupId>org.slf4j</groupId><artifactId>slf4j-simple</artifactId><scope>test</scope></dependency>
    <dependency><groupId>org.apache.commons</groupId><artifactId>commons-csv</artifactId><version>1.14.1</version></dependency>
    <dependency><groupId>com.fasterxml.jackson.core</groupId><artifactId>jackson-databind</artifactId><version>2.22.0</version></dependency>
    <dependency><groupId>org.snakeyaml</groupId><artifactId>snakeyaml-engine</artifactId><version>2.10</version></dependency>
    <!-- ELK asks this for a data factory. Its own dependencies would bring in all of RDF4J. -->
    <dependency>
      <groupId>net.sourceforge.owlapi</groupId><artifactId>owlapi-apibinding</artifactId><version>${owlapi.version}</version>
      <scope>runtime</scope>
      <exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions>
    </dependency>
    <dependency>
      <groupId>io.github.liveontologies</groupId><artifactId>elk-owlapi</artifactId><version>0.6.0</version>
      <exclusions>
        <exclusion><groupId>net.sourceforge.owlapi</groupId><artifactId>*</artifactId></exclusion>
      </exclusions>
    </dependency>
  </dependencies>
</project>
