package timing

import "testing"

func TestNoFindingRestsOnAFewCopiesOrSamples(t *testing.T) {
	for _, test := range []struct {
		count, samples int
		found          bool
	}{{1, 2, false}, {1, 15, false}, {1000, 2, false}, {10, 3, true}} {
		point := Point{Count: test.count, Samples: test.samples, FrameMs: Spread{Median: 40}}
		mesh := MeshResult{Series: []Series{{Method: Instanced, Points: []Point{point}}, {Method: Control, Points: []Point{point}}}}
		mesh.Shrunk = &point
		findings := findingsOf(&mesh)
		if found := findings != nil && findings.ControlRatio != nil && findings.Bottleneck == "vertices"; found != test.found || !found && findings != nil {
			t.Errorf("%+v gave %+v", test, findings)
		}
	}
}
