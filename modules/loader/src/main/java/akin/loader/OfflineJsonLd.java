package akin.loader;

import com.apicatalog.jsonld.JsonLdError;
import com.apicatalog.jsonld.JsonLdErrorCode;
import com.apicatalog.jsonld.JsonLdOptions;

/** Stops the JSON-LD parser from fetching contexts, as it otherwise does from any URL or file. */
public final class OfflineJsonLd {
    private OfflineJsonLd() {}

    /** For the parser's context, under {@code LangJSONLD11.JSONLD_OPTIONS}. */
    public static JsonLdOptions options() {
        return new JsonLdOptions((url, unused) -> {
            throw new JsonLdError(
                    JsonLdErrorCode.LOADING_REMOTE_CONTEXT_FAILED,
                    "the JSON-LD context " + url + " is not fetched; put it into the file itself");
        });
    }
}
