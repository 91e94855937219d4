/** Benchmarks of Akin beside the Semantic Measures Library (SML), in one run. */
@NullMarked
package akin.bench;

import org.jspecify.annotations.NullMarked;
