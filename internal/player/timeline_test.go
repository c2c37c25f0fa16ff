package player

import (
	"reflect"
	"testing"
)

func TestARehearsalHasTheCallsThatTheMethodReallyMakes(t *testing.T) {
	for _, scene := range []string{"exp=calls", "exp=asteroids", "exp=asteroids&shape=tree", "exp=paths&motion=orbit"} {
		d := newDevice(t, 1, 0, scene+"&count=500&time=1&panel=timeline")
		d.settle()
		first := d.Timeline()
		d.give("method=loop")
		d.settle()
		if len(first) != 2 || first[0].Method != "loop" || first[0].Commands.Draws < 500 || !reflect.DeepEqual(d.Timeline(), first) {
			t.Errorf("%s: %+v\nand then %+v", scene, first, d.Timeline())
		} else if loop, instanced := first[0].Commands, first[1].Commands; loop.Vertices != instanced.Vertices || len(loop.First) > 100 {
			t.Errorf("%s: %d vertices in %d recorded calls, against %d", scene, loop.Vertices, len(loop.First), instanced.Vertices)
		}
	}
}

func TestAClosedTimelineRecordsNothing(t *testing.T) {
	d := newDevice(t, 1, 0, "exp=calls&method=loop")
	if d.settle(); d.Timeline() != nil || d.Inspector() != nil {
		t.Errorf("it has %+v", d.Timeline())
	}
}

func TestASelectionIsInTheLinkAndStaysWithItsExperiment(t *testing.T) {
	d := newDevice(t, 1, 0, "exp=divisor&instance=5&vertex=2&upto=on")
	d.settle()
	if draw := d.Inspector().Draw(); !draw.Selected || draw.Instance != 5 || draw.Vertex != 2 || d.query() != "exp=divisor&instance=5&vertex=2&upto=on" {
		t.Errorf("%s selects %+v", d.query(), draw)
	}
	if d.give("exp=calls"); d.query() != "exp=calls" || d.Inspector() != nil {
		t.Errorf("the next step is %s", d.query())
	}
	if d.give("exp=paths&count=9&motion=orbit&instance=3"); d.Inspector() == nil {
		t.Error("a link with motion lost its selection")
	}
}
