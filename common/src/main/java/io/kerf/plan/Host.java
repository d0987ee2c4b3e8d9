package io.kerf.plan;

/**
 * A machine that stores blocks.
 *
 * @param rack empty if the file system names none
 */
public record Host(String name, String rack) {}
