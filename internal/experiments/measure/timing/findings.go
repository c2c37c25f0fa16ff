package timing

import "slices"

// negligibleMs is a saving that nobody would restructure a renderer for.
const negligibleMs = 1

// A finding needs frames of fewestCopies, since among fewer the costs that every
// frame has would decide it, and fewestSamples, for a median to outvote a stall.
const (
	fewestCopies  = 10
	fewestSamples = 3
)

func (p *Point) isTelling() bool { return p.Count >= fewestCopies && p.Samples >= fewestSamples }

// tellingPoints are those of a method that a finding may rest on.
func (m *MeshResult) tellingPoints(method string) []Point {
	return slices.DeleteFunc(slices.Clone(m.seriesOf(method).Points), func(point Point) bool { return !point.isTelling() })
}

func (m *MeshResult) seriesOf(method string) *Series {
	for index := range m.Series {
		if m.Series[index].Method == method {
			return &m.Series[index]
		}
	}
	return &Series{}
}

func (s *Series) top() *Point { return &s.Points[len(s.Points)-1] }

// held is the count in the table of most copies, or 0 where that has none.
func (s *Series) held() int {
	if s.Holds.Count == nil {
		return 0
	}
	return *s.Holds.Count
}

// isFirm reports whether that count is good enough to compare with another.
func (s *Series) isFirm() bool {
	switch s.Holds.Basis {
	case "capped":
		return s.top().isTelling()
	case "extrapolated":
		return s.top().isTelling() && isMostlyCopies(s.top(), s.Points)
	case "interpolated":
		above := slices.IndexFunc(s.Points, func(point Point) bool { return point.Count > s.held() })
		return s.Points[above-1].isTelling() && s.Points[above].isTelling()
	}
	return false
}

// isMostlyCopies reports whether the costs that every frame has, which are at most
// the first point's, are too small a part of this one to matter.
func isMostlyCopies(point *Point, all []Point) bool {
	return !isClearSaving(all[0].FrameMs.Median / point.FrameMs.Median)
}

// heldAgainst gives the copies that instancing and another method hold, if both are
// firm, and neither is stopped by memory while it may be the faster.
func (m *MeshResult) heldAgainst(method string) (instanced, other int, known bool) {
	a, b := m.seriesOf(Instanced), m.seriesOf(method)
	hidesSpeed := func(series, rival *Series) bool {
		return series.Holds.Basis == "capped" && !isClearlyMore(series.held(), rival.held())
	}
	return a.held(), b.held(), a.isFirm() && b.isFirm() && !hidesSpeed(a, b) && !hidesSpeed(b, a)
}

// rockMs is a rock's share of a method's largest frame, where fixed costs weigh
// least.
func rockMs(points []Point) float64 {
	top := points[len(points)-1]
	return top.FrameMs.Median / float64(top.Count)
}

// comparablePoints reports whether two methods' largest frames say what a rock costs in
// each: they have the same count, or both are mostly rocks and not fixed cost.
func comparablePoints(a, b []Point) bool {
	mostlyRocks := func(points []Point) bool { return points[len(points)-1].FrameMs.Median >= 3*points[0].FrameMs.Median }
	return a[len(a)-1].Count == b[len(b)-1].Count || mostlyRocks(a) && mostlyRocks(b)
}

// findingsOf names as the bottleneck whatever takes over half of a frame.
func findingsOf(mesh *MeshResult) *Findings {
	instanced := mesh.tellingPoints(Instanced)
	if len(instanced) == 0 {
		return nil
	}
	ratio := func(method string) *float64 {
		if points := mesh.tellingPoints(method); len(points) > 0 && comparablePoints(points, instanced) {
			return new(Rounded(rockMs(points)/rockMs(instanced), 2))
		}
		return nil
	}
	findings := &Findings{
		Bottleneck: "unknown", LoopBottleneck: "unknown",
		LoopRatio: ratio(Loop), ControlRatio: ratio(Control), MergedRatio: ratio(Merged),
	}

	if shrunk := mesh.Shrunk; shrunk != nil && shrunk.isTelling() && pointAt(instanced, shrunk.Count) != nil {
		top := pointAt(instanced, shrunk.Count)
		findings.FillShare = new(Rounded(max(1-shrunk.FrameMs.Median/top.FrameMs.Median, 0), 2))
		switch {
		case top.FrameMs.Median < frameBudgetMs && !isMostlyCopies(top, mesh.seriesOf(Instanced).Points):
			// The ramp was cut short, before the copies came to limit anything.
		case *findings.FillShare > 0.5:
			findings.Bottleneck = "fill"
		case top.SubmitMs != nil && top.SubmitMs.Median > top.FrameMs.Median/2:
			findings.Bottleneck = "submission"
		default:
			findings.Bottleneck = "vertices"
		}
	}
	// The CPU's own time misses what the browser and driver do for each call in
	// other processes. Taking the calls away shows all of it.
	switch held, looped, known := mesh.heldAgainst(Loop); {
	case !known:
	case held >= 2*looped:
		findings.LoopBottleneck = "submission"
	case !isClearlyMore(held, looped) && !isClearlyMore(looped, held):
		findings.LoopBottleneck = findings.Bottleneck
	}

	for _, looped := range mesh.seriesOf(Control).Points {
		if same := pointAt(mesh.seriesOf(Instanced).Points, looped.Count); same != nil {
			if looped.FrameMs.Median-same.FrameMs.Median >= negligibleMs {
				break
			}
			if looped.isTelling() && same.isTelling() {
				findings.NegligibleUpTo = &looped.Count
			}
		}
	}
	return findings
}

func pointAt(points []Point, count int) *Point {
	if index := slices.IndexFunc(points, func(point Point) bool { return point.Count == count }); index >= 0 {
		return &points[index]
	}
	return nil
}

func noiseOf(meshes []MeshResult) *float64 {
	var shares []float64
	for _, mesh := range meshes {
		for _, series := range mesh.Series {
			for _, point := range series.Points {
				if point.Samples > 1 {
					shares = append(shares, (point.FrameMs.High-point.FrameMs.Low)/point.FrameMs.Median)
				}
			}
		}
	}
	if len(shares) == 0 {
		return nil
	}
	return new(Rounded(spreadOf(shares).Median, 2))
}

// bridgeOf compares the loops on the first mesh, and at the largest count, where
// both CPU times are known. The first is the lightest, where calls wait least
// for the GPU.
func bridgeOf(meshes []MeshResult) *Bridge {
	for _, mesh := range meshes {
		for _, inGo := range slices.Backward(mesh.tellingPoints(Loop)) {
			control := pointAt(mesh.tellingPoints(Control), inGo.Count)
			// Among few rocks, the calls that start a frame would weigh too much.
			if control == nil || control.SubmitMs == nil || inGo.SubmitMs == nil || inGo.Count < 100 {
				continue
			}
			goMs, controlMs, each := inGo.SubmitMs.Median, control.SubmitMs.Median, 1000/float64(inGo.Count)
			return &Bridge{
				Triangles: mesh.Triangles, Count: inGo.Count,
				GoUs: Rounded(goMs*each, 2), JavascriptUs: Rounded(controlMs*each, 2),
				Share: Rounded(max(1-controlMs/goMs, 0), 2),
			}
		}
	}
	return nil
}
