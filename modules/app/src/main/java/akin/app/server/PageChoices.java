package akin.app.server;

import akin.api.IcModel;
import akin.api.Options;
import akin.api.records.RecordOptions;
import akin.loader.Input;
import akin.taxonomy.SetMeasure;
import akin.taxonomy.TermMeasure;
import com.google.gson.Gson;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.IOUtils;

/** What the page's menus list: the registry's measures and models, and the example queries. */
final class PageChoices {
    private PageChoices() {}

    static InputStream json() {
        Map<String, List<?>> choices = Map.of(
                "measures",
                Options.measureKeys(),
                "distances",
                Stream.of(TermMeasure.values())
                        .filter(TermMeasure::isDistance)
                        .map(TermMeasure::key)
                        .toList(),
                "setMeasures",
                Stream.of(SetMeasure.values()).map(SetMeasure::key).toList(),
                "labelMeasures",
                RecordOptions.labelKeys(),
                "icModels",
                IcModel.keys(),
                "examples",
                Input.resources(PageChoices.class, "/akin/queries/").stream()
                        .map(PageChoices::example)
                        .toList());
        return new ByteArrayInputStream(new Gson().toJson(choices).getBytes(StandardCharsets.UTF_8));
    }

    private static Map<String, String> example(Input file) {
        return Map.of(
                "name", FilenameUtils.getBaseName(file.fileName()),
                "query", file.read(warning -> {}, bytes -> IOUtils.toString(Input.text(bytes))));
    }
}
