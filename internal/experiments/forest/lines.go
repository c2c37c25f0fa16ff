package forest

import (
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"instancinglab/internal/experiments/forest/woods"
)

// The page keeps the histories for the next player, as a line for each edit: "seed reset action x z".
// It is a stored format, described in docs/saved-data.md.

const (
	// mostEntries, for one seed, are far more than a reader clicks, and few enough to replay in a moment.
	mostEntries = 40 * woods.MostEdits
	// farthest is well beyond any ground that a camera sees, in metres.
	farthest = 1e6
)

func (d histories) lines() string {
	var lines []string
	metres := func(value float32) string { return strconv.FormatFloat(float64(value), 'f', -1, 32) }
	for _, seed := range slices.Sorted(maps.Keys(d)) {
		for reset, edits := range append([][]woods.Edit{d[seed].edits}, d[seed].discarded...) {
			for _, edit := range edits {
				action := "cut"
				if edit.Plants {
					action = "plant"
				}
				fields := []string{strconv.FormatUint(uint64(seed), 10), strconv.Itoa(reset), action, metres(edit.X), metres(edit.Z)}
				lines = append(lines, strings.Join(fields, " "))
			}
		}
	}
	return strings.Join(lines, "\n")
}

// parseHistories leaves out the lines that make no sense, and keeps the rest.
func parseHistories(text string) histories {
	parsed, entries, lastReset := histories{}, map[uint32]int{}, map[uint32]uint32{}
	for line := range strings.Lines(text) {
		seed, reset, edit, ok := parseLine(line)
		if !ok || entries[seed] == mostEntries {
			continue
		}
		entries[seed]++
		history := parsed.of(seed)
		parsed[seed] = history
		list := &history.edits
		if reset > 0 {
			if reset != lastReset[seed] {
				history.discarded, lastReset[seed] = append(history.discarded, nil), reset
			}
			list = &history.discarded[len(history.discarded)-1]
		}
		*list = append(*list, edit)
	}
	return parsed
}

func parseLine(line string) (seed, reset uint32, edit woods.Edit, ok bool) {
	fields := strings.Fields(line)
	if len(fields) != 5 {
		return 0, 0, edit, false
	}
	ok = fields[2] == "cut" || fields[2] == "plant"
	whole := func(field string) uint32 {
		value, err := strconv.ParseUint(field, 10, 32)
		ok = ok && err == nil
		return uint32(value)
	}
	metres := func(field string) float32 {
		value, err := strconv.ParseFloat(field, 32)
		ok = ok && err == nil && math.Abs(value) <= farthest
		return float32(value)
	}
	seed, reset = whole(fields[0]), whole(fields[1])
	edit = woods.Edit{X: metres(fields[3]), Z: metres(fields[4]), Plants: fields[2] == "plant"}
	return seed, reset, edit, ok
}
