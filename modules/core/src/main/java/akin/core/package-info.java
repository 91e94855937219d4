/** Small parts that every kind of similarity needs: ranking, cancellation, parallel work and errors. */
@NullMarked
package akin.core;

import org.jspecify.annotations.NullMarked;
