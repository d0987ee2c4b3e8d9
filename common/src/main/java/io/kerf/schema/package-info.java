/**
 * Column types and schemas, free of any engine.
 */
@NullMarked
package io.kerf.schema;

import org.jspecify.annotations.NullMarked;
