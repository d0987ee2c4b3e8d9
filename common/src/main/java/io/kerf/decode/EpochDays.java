package io.kerf.decode;

import java.time.LocalDate;

/** Counts days from 1970 in the proleptic Gregorian calendar: by table for the years that most data has. */
final class EpochDays {
    static final int INVALID = Integer.MIN_VALUE;

    private static final int FIRST_YEAR = 1880;
    private static final int YEARS = 256;
    /** Sixteen entries a year. Each is the day before a month, times 32, plus its length; 0 if it is no month. */
    private static final int[] MONTHS = new int[16 * YEARS];

    static {
        for (int i = 0; i < 12 * YEARS; i++) {
            LocalDate first = LocalDate.of(FIRST_YEAR + i / 12, i % 12 + 1, 1);
            MONTHS[16 * (i / 12) + first.getMonthValue()] = 32 * ((int) first.toEpochDay() - 1) + first.lengthOfMonth();
        }
    }

    private EpochDays() {}

    static int of(int year, int month, int day) {
        int days = byTable(year, month, day);
        if (days != INVALID || month < 1 || month > 12 || day < 1) {
            return days;
        }
        LocalDate first = LocalDate.of(year, month, 1);
        return day > first.lengthOfMonth() ? INVALID : (int) first.toEpochDay() + day - 1;
    }

    /** {@link #INVALID} too for a year that the table lacks. */
    static int byTable(int year, int month, int day) {
        int row = year - FIRST_YEAR;
        int entry = MONTHS[(16 * row + month) & (16 * YEARS - 1)];
        return ((row & -YEARS) | (month & -16) | ((day - 1 | (entry & 31) - day) >> 31)) != 0
                ? INVALID
                : (entry >> 5) + day;
    }
}
