/** The k-partite learner: wavelets, ranking trees and forests. */
@NullMarked
package akin.ranking;

import org.jspecify.annotations.NullMarked;
