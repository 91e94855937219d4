/** Fuseki, with the defaults that are unsafe for a personal server turned off. */
@NullMarked
package akin.app.server;

import org.jspecify.annotations.NullMarked;
