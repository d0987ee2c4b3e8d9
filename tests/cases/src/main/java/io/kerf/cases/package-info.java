/**
 * The cases that every engine must pass. A folder under {@code resources/cases/<group>} holds {@code data/}, the table's
 * directory, and {@code case.json}: the format, schema and options, with either the right {@code rows} or the words of
 * the {@code error}. A set of the corpus lists the same in {@code checks.json}, each with a {@code path} and a query.
 */
@NullMarked
package io.kerf.cases;

import org.jspecify.annotations.NullMarked;
