package akin.app;

import static akin.app.Template.spellOut;
import static org.assertj.core.api.Assertions.assertThat;

import akin.app.server.Server;
import akin.loader.Store;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.apache.jena.riot.Lang;
import org.apache.jena.riot.RDFParser;
import org.apache.jena.sparql.core.DatasetGraph;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

/** Whatever can nest or chain works to a stated depth, and past it works or is refused. The tables hold {@link Template}s. */
class NestingTest {
    private static Server server;

    @TempDir
    private Path folder;

    @BeforeAll
    static void serve() {
        DatasetGraph store = Store.temporary();
        store.executeWrite(() -> RDFParser.fromString(
                        Http.PREFIXES + ":g { :A rdfs:subClassOf :R . :B rdfs:subClassOf :R }", Lang.TRIG)
                .parse(store));
        server = Server.start(store, new Server.Settings("127.0.0.1", 0, true, Duration.ofMinutes(1)));
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    private Trial load(String name, String template, int levels) throws IOException {
        String text = (name.endsWith(".ttl") ? Http.PREFIXES : "") + spellOut(template, levels);
        return Trial.ofLoading(Files.writeString(folder.resolve(name), text), Store.inMemory());
    }

    @ParameterizedTest(name = "{0}")
    @CsvFileSource(resources = "/nested-files.txt", delimiterString = "=>", quoteCharacter = '`')
    void files(String name, int works, String template) throws IOException {
        Trial stated = load(name, template, works);

        assertThat(stated.refusal()).isEmpty();
        assertThat(stated.fault()).isEmpty();
        for (int levels : List.of(990, 20_000)) {
            if (levels > works) {
                assertThat(load(name, template, levels).fault())
                        .as("%d levels", levels)
                        .isEmpty();
            }
        }
    }

    @ParameterizedTest(name = "{1}")
    @CsvFileSource(resources = "/nested-queries.txt", delimiterString = "=>", quoteCharacter = '`')
    void queries(int works, String template) {
        Http http = new Http(server.url());

        assertThat(http.rows(spellOut(template, works))).isNotEmpty();
        HttpResponse<String> deep = http.query(spellOut(template, 5_000));
        assertThat(deep.statusCode() + " " + deep.body()).matches("(?s)200 .*|400 .*(too deeply|the limit).*");
    }
}
