package timing

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"instancinglab/internal/lab"
)

func formatNotes(notes ...lab.Note) string {
	var words []string
	for _, note := range notes {
		words = append(words, strings.TrimSuffix(fmt.Sprint(note.Code, note.Args), "map[]"))
	}
	return strings.Join(words, " ")
}

// timedAt is a series from counts and their frames' times, in turn.
func timedAt(method string, countsAndMs ...float64) Series {
	series := Series{Method: method}
	for pair := range slices.Chunk(countsAndMs, 2) {
		series.Points = append(series.Points, Point{Count: int(pair[0]), Samples: 5, FrameMs: Spread{Median: pair[1]}})
	}
	series.Holds = holds(series.Points, 1_000_000)
	return series
}

// holding crosses 60 frames a second at a count between 100 and 1000.
func holding(method string, count float64) Series {
	return timedAt(method, 100, frameBudgetMs*100/(count+0.5), 1000, frameBudgetMs*1000/(count+0.5))
}

func verdictOnMesh(mesh MeshResult) Verdict {
	mesh.Findings = findingsOf(&mesh)
	return VerdictOn(&Result{Meshes: []MeshResult{mesh}})
}

func TestAVerdictCallsOnlyClearDifferences(t *testing.T) {
	for _, test := range []struct {
		control, merged float64
		want            string
	}{
		{400, 500, "gain.fastermap[fewer:400 more:500 ratio:1.3] negligiblemap[count:100]"},
		{410, 620, "gain.levelmap[instanced:500 looped:410]"},
		{620, 630, "gain.levelmap[instanced:500 looped:620] mergedWinsmap[fewer:500 more:630 ratio:1.3]"},
		{900, 200, "gain.slowermap[fewer:500 more:900 ratio:1.8]"},
	} {
		verdict := verdictOnMesh(MeshResult{Series: []Series{holding(Instanced, 500), holding(Control, test.control), holding(Merged, test.merged)}})
		if gains := formatNotes(verdict.Meshes[0][1]...); gains != test.want {
			t.Errorf("%v and %v gave %q", test.control, test.merged, gains)
		}
	}
}

// A copy's share of the largest frames would make the loop 1.6 times as fast here.
func TestMethodsAreNotComparedAtDifferentCounts(t *testing.T) {
	verdict := verdictOnMesh(MeshResult{Series: []Series{
		timedAt(Instanced, 10, 1, 300, 7, 1000, 41), timedAt(Control, 10, 1, 300, 15, 1000, 29.5, 3000, 77),
	}})
	if got := formatNotes(verdict.Meshes[0][1]...); !strings.HasPrefix(got, "gain.fastermap[fewer:380 more:500 ratio:1.3]") {
		t.Error(got)
	}
}

func TestHalfAFrameIsNotLittle(t *testing.T) {
	for shrunkMs, want := range map[float64]string{
		17: "bottleneck.verticesmap[count:1000 percent:15 triangles:80]",
		10: "bottleneck.mixedmap[count:1000 percent:50 triangles:80]",
		9:  "bottleneck.fillmap[count:1000 percent:55 triangles:80]",
	} {
		mesh := MeshResult{Triangles: 80, Series: []Series{timedAt(Instanced, 1000, 20)}, Shrunk: &timedAt(Instanced, 1000, shrunkMs).Points[0]}
		if got := formatNotes(verdictOnMesh(mesh).Meshes[0][0]...); got != want {
			t.Error(got)
		}
	}
}

func TestAVerdictWarnsAndAdmitsWhatIsMissing(t *testing.T) {
	verdict := VerdictOn(&Result{Outcome: "lost", Device: Hardware{Software: true}, Meshes: make([]MeshResult, 1)})
	if got := formatNotes(slices.Concat(verdict.Warnings, verdict.Meshes[0][0], []lab.Note{verdict.Bridge})...); got != "software lost noisy noFindings noFindings.longer bridge.unknown" {
		t.Error(got)
	}
	verdict = VerdictOn(&Result{Noise: new(0.25), Bridge: &Bridge{GoUs: 1, JavascriptUs: 0.8}})
	if len(verdict.Warnings) > 0 || verdict.Bridge.Code != "bridge" {
		t.Errorf("%+v", verdict)
	}
}

func TestAFitListsTheMethodsThatHoldAndWhatToTry(t *testing.T) {
	mesh := MeshResult{Triangles: 14, SubMeshes: 1, Series: []Series{holding(Instanced, 680), holding(Loop, 200), holding(Merged, 720), timedAt("ubo")}}
	for count, want := range map[int]string{
		680: "fit.holdsmap[methods:merged attributes] fit.untimedmap[methods:ubo]",
		721: "fit.noneTimed fit.levelmap[least:680 methods:merged attributes most:720] advice.copies fit.untimedmap[methods:ubo]",
	} {
		if got := formatNotes(fitAt(&mesh, count)...); got != want {
			t.Errorf("at %d: %s", count, got)
		}
	}
}

func TestAdviceFitsTheMesh(t *testing.T) {
	for _, test := range []struct {
		limit                string
		triangles, subMeshes int
		want                 string
	}{
		{"submission", 80, 1, "copies"}, {"submission", 80, 2, "submission"},
		{"vertices", 14, 1, "copies"}, {"vertices", 320, 1, "vertices"},
		{"fill", 14, 1, "fill"}, {"unknown", 14, 1, "copies"},
	} {
		if got := adviceOn(&MeshResult{Triangles: test.triangles, SubMeshes: test.subMeshes, Findings: &Findings{Bottleneck: test.limit}}); got != test.want {
			t.Errorf("%+v: %s", test, got)
		}
	}
}
