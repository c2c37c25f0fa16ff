package measure

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"instancinglab/internal/experiments/measure/timing"
	"instancinglab/internal/lab"
)

func spell(notes ...lab.Note) string {
	var words []string
	for _, note := range notes {
		words = append(words, strings.TrimSuffix(fmt.Sprint(note.Code, note.Args), "map[]"))
	}
	return strings.Join(words, " ")
}

func TestAVerdictCallsOnlyClearDifferences(t *testing.T) {
	for _, test := range []struct {
		control, merged float64
		want            string
	}{
		{1.25, 1, "gain.fastermap[ratio:1.25] negligiblemap[count:30]"},
		{1.2, 0.81, "gain.level"},
		{0.81, 0.8, "gain.level mergedWinsmap[ratio:1.2 triangles:80]"},
		{0.3, 2, "gain.slowermap[ratio:3.3]"},
	} {
		verdict := verdictOn(&timing.Result{Meshes: []timing.MeshResult{{Triangles: 80, Findings: &timing.Findings{
			Bottleneck: "fill", LoopBottleneck: "submission", FillShare: new(0.62),
			ControlRatio: &test.control, MergedRatio: &test.merged, NegligibleUpTo: new(30),
		}}}})
		limits, gains := spell(verdict.Meshes[0][0]...), spell(verdict.Meshes[0][1]...)
		if limits != "bottleneck.fillmap[percent:62 triangles:80] loop.submission" || gains != test.want {
			t.Errorf("%v and %v gave %q and %q", test.control, test.merged, limits, gains)
		}
	}
}

func TestAVerdictWarnsAndAdmitsWhatIsMissing(t *testing.T) {
	verdict := verdictOn(&timing.Result{Outcome: "lost", Device: timing.Hardware{Software: true}, Meshes: make([]timing.MeshResult, 1)})
	if got := spell(slices.Concat(verdict.Warnings, verdict.Meshes[0][0], []lab.Note{verdict.Bridge})...); got != "software lost noisy noFindings bridge.unknown" {
		t.Error(got)
	}
	verdict = verdictOn(&timing.Result{Noise: new(0.25), Bridge: &timing.Bridge{Share: 0.2}})
	if len(verdict.Warnings) > 0 || verdict.Bridge.Code != "bridge" {
		t.Errorf("%+v", verdict)
	}
}

func TestAFitListsTheMethodsThatHoldAndWhatToTry(t *testing.T) {
	series := func(method string, holds *int) timing.Series {
		return timing.Series{Method: method, Holds: timing.Holds{Count: holds}, Points: []timing.Point{{Count: 1000}}}
	}
	mesh := timing.MeshResult{Series: []timing.Series{series("loop", new(800)), series("merged", nil), series("attributes", new(9000)), {Method: "ubo"}}}
	want := []Holding{{"attributes", 9000, 1000}, {"loop", 800, 1000}}
	if fit := fitOf(mesh); !slices.Equal(fit.Holding, want) || !slices.Equal(fit.Untimed, []string{"ubo"}) || fit.Advice != "unknown" {
		t.Errorf("got %+v", fit)
	}
	mesh.Findings = &timing.Findings{Bottleneck: "fill"}
	if fitOf(mesh).Advice != "fill" || fitOf(timing.MeshResult{}).Advice != "unmeasured" {
		t.Errorf("got %+v", fitOf(mesh))
	}
}
