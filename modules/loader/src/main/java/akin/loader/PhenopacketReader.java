package akin.loader;

import akin.api.EntityIris;
import akin.loader.AnnotationWriter.Claim;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.apache.jena.graph.NodeFactory;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;

/** Reads the phenotypic features in Phenopackets of versions 1 and 2: one, a list, a family or a cohort. */
final class PhenopacketReader {
    /** A parsed value, whose missing parts are empty. */
    private record Part(@Nullable Object value) {
        /** Protocol Buffers allows a field's name in two spellings. */
        Part get(String... names) {
            return new Part(
                    value instanceof Map<?, ?> fields
                            ? Stream.of(names)
                                    .map(fields::get)
                                    .filter(Objects::nonNull)
                                    .findFirst()
                                    .orElse(null)
                            : null);
        }

        /** Anything but a list is a list of one. */
        Stream<Part> items() {
            return (value instanceof List<?> list ? list.stream() : Stream.ofNullable(value)).map(Part::new);
        }

        String text() {
            return value == null || value instanceof Map || value instanceof List
                    ? ""
                    : value.toString().strip();
        }
    }

    private static final int MOST_YAML_CHARACTERS = 1 << 28;

    private final TripleReader.Job job;
    private final AnnotationWriter writer;
    private final Set<String> ids = new HashSet<>();

    private PhenopacketReader(TripleReader.Job job) {
        this.job = job;
        writer = new AnnotationWriter(job);
    }

    static void readJson(InputStream bytes, TripleReader.Job job) throws IOException {
        try {
            List<Object> documents = new ObjectMapper()
                    .readerFor(Object.class)
                    .readValues(Input.text(bytes))
                    .readAll();
            documents.forEach(new PhenopacketReader(job)::readDocument);
        } catch (JsonProcessingException e) {
            JsonLocation place = e.getLocation();
            throw job.error(place == null ? 0 : place.getLineNr(), "not valid JSON: " + e.getOriginalMessage());
        }
    }

    static void readYaml(InputStream bytes, TripleReader.Job job) throws IOException {
        Load yaml = new Load(
                LoadSettings.builder().setCodePointLimit(MOST_YAML_CHARACTERS).build());
        try {
            yaml.loadAllFromReader(Input.text(bytes)).forEach(new PhenopacketReader(job)::readDocument);
        } catch (MarkedYamlEngineException e) {
            throw job.error(e.getProblemMark().map(Mark::getLine).orElse(-1) + 1L, "not valid YAML: " + e.getProblem());
        } catch (YamlEngineException e) {
            throw job.error(0, "not valid YAML: " + e.getMessage());
        }
    }

    private void readDocument(@Nullable Object document) {
        new Part(document).items().forEach(top -> {
            List<Part> packets = Stream.of("phenopacket", "proband", "relatives", "members")
                    .flatMap(name -> top.get(name).items())
                    .toList();
            (packets.isEmpty() ? List.of(top) : packets).forEach(this::readPacket);
        });
    }

    /** A packet's own id comes first, since many subjects are called "proband". */
    private void readPacket(Part packet) {
        String subject = packet.get("subject").get("id").text();
        String id = Stream.of(packet.get("id").text(), subject)
                .filter(text -> !text.isEmpty())
                .findFirst()
                .orElse(FilenameUtils.getBaseName(job.input().fileName()));
        if (!ids.add(id)) {
            throw job.error(0, "two phenopackets have the id '" + id + "'; give each its own");
        }
        writer.entity(id);
        writer.label(subject);
        job.minted(NodeFactory.createURI(EntityIris.of(id)), subject);
        List<Part> features =
                packet.get("phenotypicFeatures", "phenotypic_features").items().toList();
        if (features.isEmpty()) {
            job.warn(0, "the phenopacket " + id + " has no phenotypic feature");
        }
        features.forEach(feature -> readFeature(feature, id));
    }

    private void readFeature(Part feature, String id) {
        String term = feature.get("type").get("id").text();
        String excluded = feature.get("excluded", "negated").text();
        if (term.isEmpty()) {
            throw job.error(0, "a phenotypic feature of " + id + " has no type with an id");
        }
        if (!excluded.matches("(?i)true|false|")) {
            throw job.error(0, "whether " + term + " is excluded in " + id + " must be true or false, not " + excluded);
        }
        List<String> codes = feature.get("evidence")
                .items()
                .map(evidence ->
                        evidence.get("evidenceCode", "evidence_code").get("id").text())
                .toList();
        for (String code : codes.isEmpty() ? List.of("") : codes) {
            writer.claim(Boolean.parseBoolean(excluded) ? Claim.ABSENT : Claim.PRESENT, term, code);
        }
    }
}
