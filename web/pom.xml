<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.quoridor</groupId>
    <artifactId>quoridor-server</artifactId>
    <version>${revision}</version>
  </parent>
  <artifactId>web</artifactId>
  <description>The browser client: static files that game-service serves.</description>

  <properties>
    <esbuild.version>0.23.1</esbuild.version>
    <!-- On a platform without a profile below, the scripts are served as they are written. -->
    <esbuild.skip>true</esbuild.skip>
    <esbuild.platform>none</esbuild.platform>
  </properties>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <id>libraries</id>
            <phase>none</phase>
          </execution>
          <execution>
            <id>esbuild</id>
            <phase>process-classes</phase>
            <goals>
              <goal>unpack</goal>
            </goals>
            <configuration>
              <skip>${esbuild.skip}</skip>
              <artifactItems>
                <artifactItem>
                  <groupId>org.mvnpm.at.esbuild</groupId>
                  <artifactId>${esbuild.platform}</artifactId>
                  <version>${esbuild.version}</version>
                </artifactItem>
              </artifactItems>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <executions>
          <execution>
            <id>minify</id>
            <phase>process-classes</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <skip>${esbuild.skip}</skip>
              <target>
                <property name="esbuild"
                    location="target/dependency/META-INF/resources/_static/${esbuild.platform}/${esbuild.version}/bin/esbuild"/>
                <chmod file="${esbuild}" perm="+x"/>
                <delete dir="${project.build.outputDirectory}/web/js"/>
                <delete dir="${project.build.outputDirectory}/web/css"/>
                <exec executable="${esbuild}" dir="src/main/resources/web" failonerror="true">
                  <arg line="js/main.js css/main.css --bundle --splitting --chunk-names=js/[name]-[hash] --outbase=. --minify --format=esm --target=safari15 --charset=utf8 --log-level=warning"/>
                  <arg value="--outdir=${project.build.outputDirectory}/web"/>
                </exec>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>linux-x64</id>
      <activation>
        <os>
          <name>linux</name>
          <arch>amd64</arch>
        </os>
      </activation>
      <properties>
        <esbuild.platform>linux-x64</esbuild.platform>
        <esbuild.skip>false</esbuild.skip>
      </properties>
    </profile>
    <profile>
      <id>darwin-arm64</id>
      <activation>
        <os>
          <name>mac os x</name>
          <arch>aarch64</arch>
        </os>
      </activation>
      <properties>
        <esbuild.platform>darwin-arm64</esbuild.platform>
        <esbuild.skip>false</esbuild.skip>
      </properties>
    </profile>
    <profile>
      <id>darwin-x64</id>
      <activation>
        <os>
          <name>mac os x</name>
          <arch>x86_64</arch>
        </os>
      </activation>
      <properties>
        <esbuild.platform>darwin-x64</esbuild.platform>
        <esbuild.skip>false</esbuild.skip>
      </properties>
    </profile>
  </profiles>
</project>
