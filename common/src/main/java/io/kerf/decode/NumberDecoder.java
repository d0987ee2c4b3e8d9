package io.kerf.decode;

import io.kerf.options.Options;
import io.kerf.schema.Type;
import io.kerf.text.Scratch;
import io.kerf.text.Words;

/** What the decoders of numbers share: the grammar, and the words for a value that does not fit. */
abstract class NumberDecoder extends TextDecoder {
    final NumberText number;

    NumberDecoder(Type type, Options options) {
        super(type, options);
        number = new NumberText(options);
    }

    @Override
    final boolean isNumber() {
        return true;
    }

    @Override
    final String remedy(String value) {
        Scratch text = new Scratch();
        text.append(value);
        if (!number.read(text.bytes, Words.PADDING, text.end)) {
            return number.remedy(value);
        }
        String misfit = " It does not fit, and Kerf never rounds or cuts: declare a wider type.";
        if (type instanceof Type.Decimal decimal && decimal.scale() > 0 && !number.scaled && !number.implied) {
            return misfit + " If its last " + decimal.scale() + " digits are decimals, set impliedDecimals=true.";
        }
        return misfit + number.remedy(value);
    }
}
