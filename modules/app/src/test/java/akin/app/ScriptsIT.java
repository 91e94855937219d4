package akin.app;

import static akin.app.Shell.ROOT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The launcher, and the script that makes the bundled GO. */
class ScriptsIT {
    @TempDir
    private Path folder;

    private Shell shell;

    @BeforeEach
    void link() throws IOException {
        Files.createSymbolicLink(folder.resolve("linked"), ROOT.resolve("akin"));
        Files.copy(Path.of("src/test/resources/tree.ttl"), folder.resolve("my tree.ttl"));
        shell = new Shell(folder);
    }

    @Test
    void theLauncherWorksFromAnyFolderAndHonoursJavaOpts() throws IOException {
        assertThat(shell.run("./linked score C D --measure rada --data 'my tree.ttl'"))
                .isEqualTo(new Run(0, "a\tb\trada\nC\tD\t2.0\n", ""));
        assertThat(shell.run("JAVA_OPTS='-Xss2m  -Xmx24m' ./linked info"))
                .isEqualTo(new Run(1, "", "akin: out of memory; give Java more, as in JAVA_OPTS=-Xmx8g\n"));
    }

    @Test
    void argumentsKeepTheirLettersInThePlainLocale() throws IOException {
        String line = "e=$'\\303\\251'; echo \"<urn:x:$e> a <http://www.w3.org/2002/07/owl#Class> .\" > $e.ttl;"
                + " LC_ALL=C ./linked score $e $e --data $e.ttl --strict; rm $e.ttl";

        assertThat(shell.run(line).rows()).containsExactly("a|b|lin", "é|é|1.0");
    }

    @Test
    void completionOffersFormatsAndLeavesFilesToTheShell() throws IOException {
        Run run = shell.run("""
                source <(./linked completion)
                COMP_WORDS=(akin matrix --format l) COMP_CWORD=3 COMP_LINE='akin matrix --format l'
                _complete_akin; echo "${COMPREPLY[@]}"; complete -p akin""");

        assertThat(run.out()).startsWith("long").contains("-o default");
    }

    @Test
    void aClosedPipeEndsTheWorkQuietly() throws IOException {
        assertThat(shell.run("./linked matrix --under GO:0008150 --format long | head -1"))
                .isEqualTo(new Run(0, "a\tb\tscore\n", ""));
    }

    @Test
    void aStoreThatIsBeingServedIsRefusedInOneLine() throws IOException {
        int port = Background.freePort();
        try (Background server =
                Background.start(shell.command("exec ./linked serve --update --store db --port " + port), port)) {
            Run run = shell.run("./linked info --store db");

            assertThat(run.err().lines()).singleElement().asString().contains("in use by another process");
            assertThat(server.process().isAlive()).isTrue();
        }
    }

    /** In a skeleton of a checkout, with stand-ins for Maven and Java. */
    @Test
    void theLauncherBuildsOnlyAfterAChange() throws IOException {
        shell.run("""
                mkdir -p 'a b'/{bin,ontologies,queries,modules/{core,taxonomy,records,ranking,api,jena,loader,app}/{target,src/main}}
                cd 'a b' && cp '%s/akin' . && for module in modules/*; do touch $module/pom.xml; done
                touch pom.xml modules/app/src/main/A.java
                printf '#!/bin/sh\\necho noise; cat; sleep 0.05; touch modules/app/target/akin.jar; sleep 0.05' > bin/mvn
                printf '#!/bin/sh\\ncat' > bin/java
                chmod +x bin/*""".formatted(ROOT));
        String launch = "echo input | JAVA_HOME= PATH=\"$PWD/a b/bin:$PATH\" 'a b/akin'";
        Run built = new Run(0, "input\n", "akin: building...\n");

        assertThat(shell.run(launch)).isEqualTo(built);
        assertThat(shell.run(launch)).isEqualTo(new Run(0, "input\n", ""));
        assertThat(shell.run("touch 'a b/modules/app/src/main/A.java'; " + launch))
                .isEqualTo(built);
        assertThat(shell.run("rm 'a b/modules/app/src/main/A.java'; " + launch)).isEqualTo(built);
    }

    @Test
    void makeGoKeepsTheFactsOfGoDb() throws IOException {
        assumeTrue(shell.run("command -v sqlite3").status() == 0, "sqlite3 is not installed");
        Files.writeString(folder.resolve("go.sql"), """
                CREATE TABLE metadata AS SELECT 'GOSOURCEDATE' AS name, '2000-01-01' AS value;
                CREATE TABLE go_ontology AS SELECT 'BP' AS ontology, 'biological_process' AS term_type;
                CREATE TABLE go_term (_id, go_id, term, ontology);
                INSERT INTO go_term VALUES (0, 'all', 'all', 'BP'), (1, 'GO:1', 'top', 'BP'), (2, 'GO:2', 'a "kind"', 'BP'),
                  (3, 'GO:3', 'part', 'BP');
                CREATE TABLE go_obsolete AS SELECT 'GO:4' AS go_id, 'old' AS term, 'BP' AS ontology;
                CREATE TABLE go_synonym AS SELECT 3 AS _id, 'GO:5' AS secondary, 1 AS like_go_id;
                CREATE TABLE go_bp_parents (_id, _parent_id, relationship_type);
                INSERT INTO go_bp_parents VALUES (1, 0, 'isa'), (2, 1, 'isa'), (3, 2, 'part of'), (3, 1, 'regulates');
                CREATE TABLE go_mf_parents AS SELECT * FROM go_bp_parents LIMIT 0;
                CREATE TABLE go_cc_parents AS SELECT * FROM go_bp_parents LIMIT 0;""");

        Run run = shell.run(
                "sqlite3 go.db < go.sql && '%s/ontologies/make-go' go.db | ./linked nearest GO:5 --measure rada --data -"
                        .formatted(ROOT));

        assertThat(run.rows()).containsExactly("term|score|label", "GO:2|1.0|a \"kind\"", "GO:1|2.0|top");
    }
}
