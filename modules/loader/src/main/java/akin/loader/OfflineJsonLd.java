package akin.loader;

import com.apicatalog.jsonld.JsonLdError;
import com.apicatalog.jsonld.JsonLdErrorCode;
import com.apicatalog.jsonld.JsonLdOptions;
import java.io.IOException;
import java.util.function.Consumer;
import java.util.logging.Handler;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import java.util.logging.SimpleFormatter;
import java.util.logging.StreamHandler;
import org.apache.commons.io.function.IORunnable;

/** Stops the JSON-LD parser from fetching contexts, as it does from any URL or file, and from skipping data unseen. */
public final class OfflineJsonLd {
    private OfflineJsonLd() {}

    /** For the parser's context, under {@code LangJSONLD11.JSONLD_OPTIONS}. */
    public static JsonLdOptions options() {
        JsonLdOptions options = new JsonLdOptions((url, unused) -> {
            throw new JsonLdError(
                    JsonLdErrorCode.LOADING_REMOTE_CONTEXT_FAILED,
                    "the JSON-LD context " + url + " is not fetched; put it into the file itself");
        });
        options.setUndefinedTermsPolicy(JsonLdOptions.ProcessingPolicy.Warn);
        return options;
    }

    /** The parser tells of what it leaves out only in a log, which this listens to during some work. */
    static void withWarnings(Consumer<String> warnings, IORunnable work) throws IOException {
        Logger log = Logger.getLogger("com.apicatalog");
        Handler listener = new StreamHandler() {
            @Override
            public synchronized void publish(LogRecord entry) {
                warnings.accept(new SimpleFormatter().formatMessage(entry));
            }
        };
        log.setUseParentHandlers(false);
        log.addHandler(listener);
        try {
            work.run();
        } finally {
            log.removeHandler(listener);
            log.setUseParentHandlers(true);
        }
    }
}
