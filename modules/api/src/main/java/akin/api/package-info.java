/** The Java API that SPARQL and the command line adapt. Start at {@link akin.api.Similarity}. Terms have IRIs here, but there is no RDF. */
@NullMarked
package akin.api;

import org.jspecify.annotations.NullMarked;
