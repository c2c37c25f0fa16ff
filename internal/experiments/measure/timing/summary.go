package timing

import (
	"math"
	"sort"
	"strconv"
)

// frameBudgetMs is a frame at 60 a second.
const frameBudgetMs = 1000.0 / 60

func (s *sweep) summary(clockStepMs float64) MeshResult {
	result := MeshResult{Shape: s.mesh.Shape, Model: s.mesh.Model, Triangles: s.mesh.Triangles, SubMeshes: s.mesh.SubMeshes}
	for _, method := range s.methods {
		series, most := Series{Method: method}, 0
		for _, cell := range s.cellsOf(method) {
			if len(cell.samples) == 0 && cell.ramped != nil {
				cell.samples = []*sample{cell.ramped}
			}
			if len(cell.samples) > 0 {
				series.Points, most = append(series.Points, cell.point(clockStepMs)), cell.most
			}
		}
		series.Holds = holds(series.Points, most)
		result.Series = append(result.Series, series)
	}
	for _, cell := range s.shrunk() {
		if len(cell.samples) >= fewestSamples {
			result.Shrunk = new(cell.point(clockStepMs))
		}
	}
	result.Findings = findingsOf(&result)
	return result
}

func (c *cell) point(clockStepMs float64) Point {
	var frame, submit, gpu []float64
	var submitMs, frames float64
	for _, taken := range c.samples {
		each := 1 / float64(taken.frames)
		// A reading of zero means under one step.
		frame = append(frame, max(taken.totalMs, clockStepMs/2)*each)
		submit = append(submit, taken.submitMs*each)
		if taken.gpuMs > 0 {
			gpu = append(gpu, taken.gpuMs*each)
		}
		submitMs, frames = submitMs+taken.submitMs, frames+float64(taken.frames)
	}
	point := Point{
		Count: c.workload.Count, DrawCalls: c.drawCalls,
		Samples: len(c.samples), FramesPerSample: c.samples[len(c.samples)-1].frames, FrameMs: spreadOf(frame),
	}
	if len(gpu) > 0 {
		point.GpuMs = new(spreadOf(gpu))
	}

	// Submitting can take less than a step of the clock even in a long sample. A
	// median of such readings is biased, but their mean is not, because samples
	// start at no fixed place between steps. Its error grows as a square root.
	cpu, samples := spreadOf(submit), float64(len(c.samples))
	switch {
	case cpu.Median*frames/samples >= 4*clockStepMs:
		point.SubmitMs = &cpu
	case submitMs >= 3*clockStepMs*math.Sqrt(samples):
		cpu.Median = Rounded(submitMs/frames, 4)
		cpu.Low, cpu.High = min(cpu.Low, cpu.Median), max(cpu.High, cpu.Median)
		point.SubmitMs = &cpu
	default:
		point.SubmitBelowMs = new(Rounded((submitMs+samples*clockStepMs)/frames, 2))
	}
	return point
}

// spreadOf sorts the values.
func spreadOf(values []float64) Spread {
	sort.Slice(values, func(a, b int) bool { return values[a] < values[b] })
	quantile := func(share float64) float64 {
		position := share * float64(len(values)-1)
		below, above := values[int(position)], values[int(math.Ceil(position))]
		return Rounded(below+(above-below)*(position-math.Floor(position)), 4)
	}
	return Spread{Median: quantile(0.5), Low: quantile(0.25), High: quantile(0.75)}
}

// Rounded keeps a number of significant digits.
func Rounded(value float64, digits int) float64 {
	value, _ = strconv.ParseFloat(strconv.FormatFloat(value, 'e', digits-1, 64), 64)
	return value
}

// holds finds where a method's frame time crosses a sixtieth of a second.
func holds(points []Point, most int) Holds {
	if len(points) == 0 {
		return Holds{Basis: "unavailable"}
	}
	under := len(points) - 1
	for under >= 0 && points[under].FrameMs.Median > frameBudgetMs {
		under--
	}
	if under < 0 {
		return Holds{Basis: "none"}
	}
	low := points[under]
	if low.Count == most {
		return Holds{&most, "capped"}
	}
	// With nothing above, the line runs through the origin, which errs low.
	basis, eachMs := "extrapolated", low.FrameMs.Median/float64(low.Count)
	if under+1 < len(points) {
		high := points[under+1]
		basis, eachMs = "interpolated", (high.FrameMs.Median-low.FrameMs.Median)/float64(high.Count-low.Count)
	}
	crossing := math.Floor(float64(low.Count) + (frameBudgetMs-low.FrameMs.Median)/eachMs)
	count := Rounded(crossing, 2)
	if basis == "interpolated" && count >= float64(points[under+1].Count) {
		// Rounding must not reach a count that was seen to be too slow.
		unit := max(math.Pow10(len(strconv.Itoa(int(crossing)))-2), 1)
		count = math.Floor(crossing/unit) * unit
	}
	if most < ladder[len(ladder)-1] {
		count = min(count, float64(most))
	}
	return Holds{new(int(count)), basis}
}
