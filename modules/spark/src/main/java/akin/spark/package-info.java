/** Akin on Apache Spark: the measures as SQL functions, and a job that scores whole cohorts. */
@NullMarked
package akin.spark;

import org.jspecify.annotations.NullMarked;
