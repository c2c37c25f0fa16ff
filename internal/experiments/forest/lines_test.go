package forest

import (
	"slices"
	"strings"
	"testing"

	"instancinglab/internal/lab"
)

// resumed is a new player's forest, which the page has handed some lines.
func resumed(t *testing.T, lines string, settings ...string) *rig {
	r := newRig(t, 120, settings...)
	r.submission = &lab.Submission{Topic: "edits", Text: lines}
	r.build()
	return r
}

func TestANewPlayerTakesUpEveryEdit(t *testing.T) {
	plain := []string{"cull=off", "impostors=off"}
	first := newRig(t, 120, plain...)
	for _, seed := range []string{"seed=4294967295", "seed=1"} {
		first.set(seed)
		for _, action := range []string{"fell", "regrow", "plant", "fell", "regrow", "fell", "plant", "plant"} {
			first.draw()
			first.act(action, 0, 0)
		}
	}
	left, _ := first.draw()
	second := resumed(t, left.Lines, plain...)
	for step, edits := range []int{3, 5, 6} {
		want, _ := first.draw()
		got, _ := second.draw()
		if got.Edits != edits || got.Lines != want.Lines || strings.Count(got.Lines, "\n") != 11 || !slices.Equal(first.drawn, second.drawn) {
			t.Fatalf("after undoing %d resets: %d edits, or other trees:\n%s\nwant:\n%s", step, got.Edits, got.Lines, want.Lines)
		}
		first.act("restore", 0, 0)
		second.act("restore", 0, 0)
		// A later build must not go back to what was handed in.
		second.build()
	}
}

func TestLinesThatMakeNoSenseAreLeftOut(t *testing.T) {
	got, _ := resumed(t, strings.Join([]string{
		"1 0 plant 3.5 -20", "", "1 0 plant 3", "1 0 burn 1 1", "1 0 plant NaN 0", "1 0 plant 0 -Inf", "1 0 plant 1e30 0",
		"-1 0 cut 1 1", "4294967296 0 cut 1 1", "1 -1 cut 1 1", "1 4000000000 plant 1 2", "1 0 plant -1000000 1000000", "1 0 cut 900000 7",
	}, "\n")).draw()
	const want = "1 0 plant 3.5 -20\n1 0 plant -1000000 1000000\n1 0 cut 900000 7\n1 1 plant 1 2"
	if got.Lines != want || got.Standing != 122 || got.Resets != 1 {
		t.Errorf("%d trees and %d resets from\n%s", got.Standing, got.Resets, got.Lines)
	}
}

func TestAnAbsurdNumberOfLinesStillDraws(t *testing.T) {
	if got, _ := resumed(t, strings.Repeat("1 0 plant 3.5 -20\n", 200_000)).draw(); got.Standing != 120+mostEntries {
		t.Errorf("%d trees", got.Standing)
	}
}
