/**
 * Finds the records of the multiline format: XML elements, JSON values and log events. It follows only as much syntax
 * as it takes to tell where they lie; the rest is checked when they are cut.
 */
@NullMarked
package io.kerf.frame.document;

import org.jspecify.annotations.NullMarked;
