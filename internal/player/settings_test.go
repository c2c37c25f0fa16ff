package player

import (
	"maps"
	"math"
	"os"
	"strings"
	"testing"

	"instancinglab/internal/experiments"
)

// released.txt only grows: a link that worked in a release works in all later ones.
func TestReleasedLinksKeepTheirMeaning(t *testing.T) {
	file, err := os.ReadFile("testdata/released.txt")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(file)) {
		query, meaning, isCase := strings.Cut(strings.TrimSpace(line), " => ")
		if !isCase {
			continue
		}
		d := newDevice(t, 1, 0, query)
		for pair := range strings.FieldsSeq(meaning) {
			key, want, _ := strings.Cut(pair, "=")
			if value, declared := d.settings.values[key]; !declared || value.Text != want || len(d.notes) > 0 {
				t.Errorf("%s: %s is %q, want %q; notes %v", query, key, value.Text, want, d.notes)
			}
		}
	}
}

func TestEveryKeyAndChoiceIsDocumentedAndReleased(t *testing.T) {
	manual, _ := os.ReadFile("../../docs/settings.md")
	released, _ := os.ReadFile("testdata/released.txt")
	for _, experiment := range experiments.Catalog.Experiments {
		for _, setting := range append(experiments.Catalog.Common(), experiment.Settings...) {
			for _, word := range append([]string{setting.Key}, setting.Choices...) {
				if !strings.Contains(string(manual), "`"+word+"`") {
					t.Errorf("docs/settings.md lacks `%s`", word)
				}
			}
			for _, choice := range append([]string{""}, setting.Choices...) {
				if !strings.Contains(string(released), " "+setting.Key+"="+choice) {
					t.Errorf("released.txt lacks %s=%s", setting.Key, choice)
				}
			}
		}
	}
}

func TestBadValuesGiveNotesThatNameTheKey(t *testing.T) {
	d := newDevice(t, 1, 0, " COUNT =1e99&radius=NaN&unknown=1&view=top&view=inside")
	state := d.State()
	if state.Values["count"] != 1e6 || state.Values["radius"] != 150.0 || state.Values["view"] != "inside" {
		t.Errorf("values are %v", state.Values)
	}
	if notes := state.Notes; len(notes) != 2 || notes[0].Code != "clamped" || notes[0].Args["key"] != "count" ||
		notes[1].Code != "nonsense" || notes[1].Args["key"] != "radius" {
		t.Errorf("notes are %v", notes)
	}
}

func TestAMisspeltControlIsNamedAndIgnored(t *testing.T) {
	for given, want := range map[string]any{"cout": nil, "cout,method": "method"} {
		state := newDevice(t, 1, 0, "controls="+given).State()
		if state.Values["controls"] != want || len(state.Notes) != 1 || state.Notes[0].Args["given"] != "cout" {
			t.Errorf("%s gives %v, with notes %v", given, state.Values["controls"], state.Notes)
		}
	}
}

func TestASlipInAFieldKeepsTheValue(t *testing.T) {
	d := newDevice(t, 1, 0, "count=777")
	d.Set([]Change{{Key: "count", Text: "77y"}}, true)
	if state := d.State(); state.Values["count"] != 777.0 || len(state.Notes) != 1 {
		t.Errorf("count %v, notes %v", state.Values["count"], state.Notes)
	}
}

func TestEachExperimentKeepsItsOwnCountAndMethod(t *testing.T) {
	d := newDevice(t, 1, 0, "count=777&method=loop&view=top&time=2")
	for _, step := range [][2]string{
		{"exp=calls", "exp=calls&time=2"},
		{"exp=millions", "exp=millions&view=top&time=2"},
		{"exp=asteroids", "exp=asteroids&count=777&method=loop&view=top&time=2"},
	} {
		if d.give(step[0]); d.query() != step[1] || len(d.notes) > 0 {
			t.Errorf("%s gave %s and notes %v", step[0], d.query(), d.notes)
		}
	}
}

func TestALinkCarriesTheAngleReached(t *testing.T) {
	d := newDevice(t, 8, 0, "count=10&yaw=170")
	d.runFor(35_000)
	fresh := newDevice(t, 8, 0, queryOf(d.Link()))
	fresh.settle()
	reached, opened := d.drawn.Values["yaw"].Number+d.drawn.Spin-360, fresh.drawn.Values["yaw"].Number
	if d.drawn.Spin < 50 || math.Abs(reached-opened) > 0.1 || d.query() != "exp=asteroids&count=10&yaw=170" {
		t.Errorf("it reached %v, and %v opens at %v", reached, d.Link(), opened)
	}
}

func TestAutoRotationStopsWhereItIsAndTheLinkSaysWhere(t *testing.T) {
	d := newDevice(t, 8, 0, "count=10")
	d.runFor(4000)
	spin := d.clock.spin
	d.give("rotate=off")
	d.settle()
	if yaw := d.drawn.Values["yaw"].Number + d.drawn.Spin; spin < 5 || yaw-spin > 0.001 || spin-yaw > 0.001 {
		t.Errorf("stopped at %v after turning %v", yaw, spin)
	}
	if fresh := newDevice(t, 8, 0, d.query()); !maps.Equal(fresh.settings.values, d.settings.values) {
		t.Errorf("%s gives %v", d.query(), fresh.settings.values)
	}
}

func TestSlidersDoNotRebuild(t *testing.T) {
	d := newDevice(t, 1, 0, "count=500&rotate=off")
	d.settle()
	built := d.drawing
	for _, query := range []string{"count=9000", "size=3", "radius=90", "spread=5", "yaw=20", "zoom=2", "view=top"} {
		d.give(query)
		if d.settle(); d.drawing != built {
			t.Errorf("%s rebuilt the scene", query)
		}
	}
}

func FuzzSettings(f *testing.F) {
	f.Add("exp=millions&count=10万&view=TOP&time=1.5")
	f.Add("method=loop&exp=paths&size=auto&controls=a b&lang=zh-CN&rotate")
	f.Fuzz(func(t *testing.T, query string) {
		d := newDevice(t, 1, 0, query)
		link := d.query()
		if fresh := newDevice(t, 1, 0, link); !maps.Equal(fresh.settings.values, d.settings.values) || len(fresh.notes) > 0 {
			t.Errorf("%q gave the link %q, which means something else", query, link)
		}
	})
}
