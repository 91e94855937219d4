package akin.spark;

import akin.core.Reporter;
import akin.core.WrongCallException;
import akin.loader.Input;
import akin.loader.Loader;
import akin.loader.Reading;
import akin.loader.Store;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.sys.JenaSystem;
import org.apache.jena.tdb2.sys.TDBInternal;
import org.apache.spark.SparkFiles;
import org.apache.spark.api.java.JavaSparkContext;

/**
 * Where the ontologies are. Only the driver reads them.
 *
 * @param data paths, URLs, or files on any file system of the cluster's
 * @param store a TDB2 store on the driver's disk
 * @param reason whether to add the links that ELK infers
 */
record OntologyFiles(List<String> data, Optional<Path> store, boolean reason) {
    private static final Pattern ON_CLUSTER = Pattern.compile("(?i)(?!https?:)[a-z][a-z0-9+.-]+:/.*");

    OntologyFiles {
        if (store.isPresent() && (!data.isEmpty() || reason)) {
            throw new WrongCallException("a store is read as it is: give data and reason to 'akin load' instead");
        }
    }

    boolean isEmpty() {
        return data.isEmpty() && store.isEmpty();
    }

    OntologyFacts read(JavaSparkContext spark, Settings settings, Reporter reporter) {
        startJena();
        if (store.isEmpty()) {
            DatasetGraph dataset = Store.inMemory();
            Loader.allowLargeXml();
            Loader.fill(
                    data.stream().map(file -> input(spark, file)).toList(),
                    dataset,
                    Reading.forScoring(settings.options(), reason),
                    reporter);
            return OntologyFacts.of(dataset, settings);
        }
        DatasetGraph dataset = Store.open(store.get());
        try {
            if (Store.hidesTriples(dataset)) {
                reporter.warn(store.get() + ": only its named graphs are read, and not its default graph");
            }
            return OntologyFacts.of(dataset, settings);
        } finally {
            // A session may last for days, and would hold the store's lock.
            TDBInternal.expel(dataset);
        }
    }

    /** Jena would pick Hadoop's XML parser off the class path, which lacks a setting that keeps it from fetching DTDs. */
    private static void startJena() {
        Thread thread = Thread.currentThread();
        ClassLoader usual = thread.getContextClassLoader();
        thread.setContextClassLoader(ClassLoader.getPlatformClassLoader());
        try {
            JenaSystem.init();
        } finally {
            thread.setContextClassLoader(usual);
        }
    }

    private static Input input(JavaSparkContext spark, String file) {
        if (!ON_CLUSTER.matcher(file).matches()) {
            return Input.of(file, InputStream.nullInputStream());
        }
        spark.addFile(file);
        return Input.of(Path.of(SparkFiles.get(new org.apache.hadoop.fs.Path(file).getName())));
    }
}
