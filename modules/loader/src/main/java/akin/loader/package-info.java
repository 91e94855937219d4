/** Turns users' files into triples, and puts those into a store. It fetches nothing but a URL that it is given. */
@NullMarked
package akin.loader;

import org.jspecify.annotations.NullMarked;
