package io.kerf.decode;

import java.time.LocalDate;

/** Counts days from 1970 in the proleptic Gregorian calendar: by table for the years that most data has. */
final class EpochDays {
    static final int INVALID = Integer.MIN_VALUE;

    private static final int FIRST_YEAR = 1880;
    private static final int YEARS = 256;
    private static final int[] MONTH_STARTS = new int[12 * YEARS + 1];

    static {
        for (int i = 0; i < MONTH_STARTS.length; i++) {
            MONTH_STARTS[i] =
                    (int) LocalDate.of(FIRST_YEAR + i / 12, i % 12 + 1, 1).toEpochDay();
        }
    }

    private EpochDays() {}

    static int of(int year, int month, int day) {
        if (month < 1 || month > 12 || day < 1) {
            return INVALID;
        } else if (year < FIRST_YEAR || year >= FIRST_YEAR + YEARS) {
            LocalDate first = LocalDate.of(year, month, 1);
            return day > first.lengthOfMonth() ? INVALID : (int) first.toEpochDay() + day - 1;
        }
        int index = (year - FIRST_YEAR) * 12 + month;
        int days = MONTH_STARTS[index - 1] + day - 1;
        return days < MONTH_STARTS[index] ? days : INVALID;
    }
}
