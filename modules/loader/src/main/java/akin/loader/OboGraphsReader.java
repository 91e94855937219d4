package akin.loader;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.IORunnable;

/** Walks an OBO Graphs JSON file one node or edge at a time, and has {@link OboGraphTriples} write each. */
final class OboGraphsReader {
    private record Edge(JsonNode json, int line) {}

    private final JsonParser parser;
    private final TripleReader.Job job;
    private final OboGraphTriples triples;

    private OboGraphsReader(JsonParser parser, TripleReader.Job job) {
        this.parser = parser;
        this.job = job;
        triples = new OboGraphTriples(job);
    }

    static void read(InputStream bytes, TripleReader.Job job) throws IOException {
        try (JsonParser parser = new JsonMapper().createParser(Input.text(bytes))) {
            new OboGraphsReader(parser, job).readDocument();
        } catch (JsonProcessingException e) {
            throw job.error(
                    e.getLocation() == null ? 0 : e.getLocation().getLineNr(),
                    e instanceof JsonEOFException ? "the JSON is cut short" : e.getOriginalMessage());
        }
    }

    private void readDocument() throws IOException {
        parser.nextToken();
        forEachField(field -> {
            if (field.equals("graphs")) {
                forEachElement(this::readGraph);
            } else {
                parser.skipChildren();
            }
        });
        if (parser.nextToken() != null) {
            throw job.error(line(), "more follows the end of the JSON document");
        }
    }

    /** Edges wait for the nodes, since an individual's edge is no restriction. */
    private void readGraph() throws IOException {
        ObjectNode header = JsonNodeFactory.instance.objectNode();
        List<Edge> edges = new ArrayList<>();
        int start = line();
        forEachField(field -> {
            switch (field) {
                case "id", "lbl", "meta" -> header.set(field, parser.readValueAsTree());
                case "nodes" -> forEachObject(triples::node);
                case "edges" -> forEachObject(edge -> edges.add(new Edge(edge, line())));
                case "equivalentNodesSets" -> forEachObject(triples::equivalents);
                case "logicalDefinitionAxioms" -> forEachObject(triples::definition);
                case "domainRangeAxioms" -> forEachObject(triples::domainAndRange);
                case "propertyChainAxioms" -> forEachObject(triples::chain);
                default -> {
                    job.warn(line(), "a graph's \"" + field + "\" is no part of OBO Graphs, and is left out");
                    parser.skipChildren();
                }
            }
        });
        edges.forEach(edge -> triples.at(edge.line()).edge(edge.json()));
        triples.at(start).header(header);
    }

    private void forEachObject(Consumer<JsonNode> action) throws IOException {
        forEachElement(() -> {
            expect(JsonToken.START_OBJECT, "an object");
            triples.at(line());
            action.accept(parser.readValueAsTree());
        });
    }

    private void forEachField(IOConsumer<String> action) throws IOException {
        expect(JsonToken.START_OBJECT, "an object");
        for (String field = parser.nextFieldName(); field != null; field = parser.nextFieldName()) {
            if (parser.nextToken() != JsonToken.VALUE_NULL) {
                action.accept(field);
            }
        }
    }

    private void forEachElement(IORunnable action) throws IOException {
        expect(JsonToken.START_ARRAY, "a list");
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            action.run();
        }
    }

    private void expect(JsonToken token, String kind) {
        if (parser.currentToken() != token) {
            throw job.error(line(), "OBO Graphs has " + kind + " here");
        }
    }

    private int line() {
        return parser.currentTokenLocation().getLineNr();
    }
}
