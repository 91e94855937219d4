/**
 * k-partite ranking of terms. Give {@link akin.api.ranking.Rates} to the terms of some {@link
 * akin.api.ranking.Vertices}, train a {@link akin.api.ranking.RankModel}, and use it through a {@link
 * akin.api.ranking.Ranker}.
 */
@NullMarked
package akin.api.ranking;

import org.jspecify.annotations.NullMarked;
