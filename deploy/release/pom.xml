<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.quoridor</groupId>
    <artifactId>quoridor-server</artifactId>
    <version>${revision}</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>release</artifactId>
  <packaging>pom</packaging>
  <description>The archive that runs with only a JRE.</description>

  <!-- So that all that the archive holds is built before it. -->
  <dependencies>
    <dependency>
      <groupId>org.quoridor</groupId>
      <artifactId>workbench</artifactId>
    </dependency>
    <dependency>
      <groupId>org.quoridor</groupId>
      <artifactId>game-service</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.quoridor</groupId>
      <artifactId>engine-tools</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <build>
    <finalName>quoridor</finalName>
    <plugins>
      <!--
        The services share one folder of libraries, so each gets a link to it. They lie in lib/services, because
        tar cannot put a link in place of a folder that an earlier release has left. The assembly leaves out a
        link that leads nowhere, so the targets are made here too.
      -->
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <executions>
          <execution>
            <phase>prepare-package</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <macrodef name="links">
                  <attribute name="service"/>
                  <sequential>
                    <mkdir dir="target/links/services/lib"/>
                    <mkdir dir="target/links/@{service}"/>
                    <touch file="target/links/services/@{service}/quarkus-run.jar" mkdirs="true"/>
                    <symlink link="${project.basedir}/target/links/services/@{service}/lib" resource="../lib" overwrite="true"/>
                    <symlink link="${project.basedir}/target/links/@{service}/quarkus-run.jar" resource="../services/@{service}/quarkus-run.jar" overwrite="true"/>
                  </sequential>
                </macrodef>
                <links service="game-service"/>
                <links service="rating-service"/>
                <links service="matchmaking-service"/>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-assembly-plugin</artifactId>
        <version>3.7.1</version>
        <executions>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>single</goal>
            </goals>
            <configuration>
              <descriptors>
                <descriptor>assembly.xml</descriptor>
              </descriptors>
              <appendAssemblyId>false</appendAssemblyId>
              <attach>false</attach>
              <tarLongFileMode>posix</tarLongFileMode>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
