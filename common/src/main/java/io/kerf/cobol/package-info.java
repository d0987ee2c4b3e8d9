/**
 * What framing, cutting and decoding all need of records that a copybook describes: the value of one stored number,
 * and the places of the fields that follow an array of varying size.
 */
@NullMarked
package io.kerf.cobol;

import org.jspecify.annotations.NullMarked;
