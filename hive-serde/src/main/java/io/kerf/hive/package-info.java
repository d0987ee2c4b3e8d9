/**
 * The classes that a CREATE TABLE names. The input format plans, decodes and drops rows; the SerDe only exposes them.
 *
 * <p>Spark loads these classes against Hive 2.3, so whatever only Hive 4 has stays in classes that Spark never reaches.
 */
@NullMarked
package io.kerf.hive;

import org.jspecify.annotations.NullMarked;
