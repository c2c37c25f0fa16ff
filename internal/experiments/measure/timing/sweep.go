package timing

import (
	"math"
	"slices"
)

const (
	// The ramp stops at the first count that takes longer than this: clearly short
	// of 60 frames a second, even by a clock of whole milliseconds.
	reachMs = 20.0
	// On the first and lightest mesh the two loops go on to this, so that their
	// CPU times are long enough to compare.
	bridgeReachMs = 50
	// rampShare of a sweep's time is the most that the ramp may take.
	rampShare = 0.55
	// mostRounds ends a sweep whose medians have long since settled.
	mostRounds = 15
	// A mesh of more than heavyTriangles may be too slow for a ramp to get far.
	heavyTriangles = 500
)

// ladder is the counts that a ramp climbs. No step is steep, so the heaviest
// frame is a few times one that was seen to be short.
var ladder = []int{1, 3, 10, 30, 100, 300, 1000, 3000, 10_000, 30_000, 100_000, 300_000}

// cell is a workload and its samples.
type cell struct {
	workload        Workload
	most, drawCalls int
	// frames is how many the next sample draws.
	frames  int
	samples []*sample
	// ramped is the ramp's sample, if it was long enough to stand in for the
	// rounds where they did not get this far.
	ramped *sample
	// slow means that the ramp has seen one frame over its limit here.
	slow bool
}

// sweep measures one mesh. First a ramp finds how far each method can go, then
// rounds visit every cell in turn, so that drift falls on all methods alike.
type sweep struct {
	mesh    Mesh
	methods []string
	first   bool
	// rampEnd and end are on the run's elapsed time.
	rampEnd, end float64
	// graceMs is how much later they may still be put.
	graceMs float64
	// ceiling is the most triangles that a frame may have.
	ceiling float64

	// climbing holds the next rung of each method that is still going up.
	climbing []*cell
	cells    []*cell
	// failed lists the methods that the device could not take further.
	failed []string
	// round is -1 in the ramp and 0 in the warm-up, whose samples are not kept.
	round int
	queue []*cell
}

func newSweep(methods []string, mesh Mesh, startMs, shareMs float64, first bool) *sweep {
	s := &sweep{
		mesh: mesh, methods: methods, first: first, round: -1,
		rampEnd: startMs + rampShare*shareMs, end: startMs + shareMs, graceMs: shareMs / 2, ceiling: math.Inf(1),
	}
	// Any device can draw ten of a light mesh. A heavy one starts alone.
	count := 1
	if mesh.Triangles <= heavyTriangles && mesh.SubMeshes <= 5 {
		count = 10
	}
	for _, method := range methods {
		s.climbing = append(s.climbing, &cell{workload: Workload{Method: method, Count: count}, frames: 1})
	}
	return s
}

// postpone makes up for time spent compiling, which on some devices would use up
// a whole ramp.
func (s *sweep) postpone(ms float64) {
	ms = min(ms, s.graceMs)
	s.rampEnd, s.end, s.graceMs = s.rampEnd+ms, s.end+ms, s.graceMs-ms
}

// next is the cell to sample now, or nil when the sweep is over.
func (s *sweep) next(elapsedMs float64) *cell {
	if elapsedMs >= s.end {
		return nil
	}
	if s.round < 0 {
		if len(s.climbing) > 0 && elapsedMs < s.rampEnd {
			return s.climbing[0]
		}
		s.chooseCells()
	}
	for len(s.queue) == 0 {
		if s.round++; s.round > mostRounds {
			return nil
		}
		s.extend()
		s.queue = s.order()
	}
	return s.queue[0]
}

// chooseCells keeps the powers of ten, and each method's last two rungs, which
// lie either side of 60 frames a second.
func (s *sweep) chooseCells() {
	var kept []*cell
	for _, method := range s.methods {
		rungs := s.cellsOf(method)
		for index, rung := range rungs {
			if index >= len(rungs)-2 || slices.Index(ladder, rung.workload.Count)%2 == 0 {
				kept = append(kept, rung)
			}
		}
	}
	s.cells, s.climbing = kept, nil
	if rungs := s.cellsOf(Instanced); len(rungs) > 0 {
		s.addShrunk(rungs[len(rungs)-1])
	}
}

// extend adds a rung for each method whose samples show that its ramp stopped too
// soon, through a moment's noise or for lack of time.
func (s *sweep) extend() {
	for _, method := range s.methods {
		rungs := s.cellsOf(method)
		if len(rungs) == 0 || slices.Contains(s.failed, method) {
			continue
		}
		top := rungs[len(rungs)-1]
		if next := s.above(top); next != nil && len(top.samples) > 0 && top.point(0).FrameMs.Median < frameBudgetMs {
			s.cells = append(s.cells, next)
			if method == Instanced {
				s.addShrunk(next)
			}
		}
	}
}

func (s *sweep) addShrunk(like *cell) {
	s.cells = append(s.cells, &cell{workload: Workload{Instanced, like.workload.Count, true}, frames: like.frames})
}

// cellsOf lists a method's cells at full size, by rising count.
func (s *sweep) cellsOf(method string) (cells []*cell) {
	for _, cell := range s.cells {
		if cell.workload.Method == method && !cell.workload.Shrunk {
			cells = append(cells, cell)
		}
	}
	return cells
}

// order takes every method's largest count, then its next largest, and so on:
// if time runs out, those matter most. Each round starts with another method.
func (s *sweep) order() (queue []*cell) {
	if s.round == 0 {
		// A cell of one frame a sample was warmed up by the ramp.
		return slices.DeleteFunc(slices.Clone(s.cells), func(cell *cell) bool { return cell.frames == 1 })
	}
	for depth := range ladder {
		for turn := range s.methods {
			method := s.methods[(turn+s.round)%len(s.methods)]
			if cells := s.cellsOf(method); depth < len(cells) {
				queue = append(queue, cells[len(cells)-1-depth])
			}
		}
		if shrunk := s.shrunk(); depth == 0 && len(shrunk) > 0 {
			queue = append(queue, shrunk[len(shrunk)-1])
		}
	}
	return queue
}

// shrunk lists the cells that test for fill, by rising count.
func (s *sweep) shrunk() []*cell {
	return slices.DeleteFunc(slices.Clone(s.cells), func(cell *cell) bool { return !cell.workload.Shrunk })
}

// record takes a sample of the cell that next gave. TargetMs is how long a
// sample should last.
func (s *sweep) record(taken *sample, targetMs, clockStepMs float64) {
	cell := taken.cell
	// The reading may be a whole step short.
	growth := min(targetMs/(taken.totalMs+clockStepMs), 8)
	short := taken.totalMs < targetMs/2 && cell.frames < mostFrames
	if s.round < 0 {
		if !short {
			cell.ramped = taken
		}
		s.climb(cell, taken.totalMs)
		if !cell.slow {
			cell.frames = max(int(growth), 1)
		}
		return
	}
	if short {
		cell.frames = min(int(float64(cell.frames)*max(growth, 2)), mostFrames)
		return
	}
	if s.round > 0 {
		cell.samples = append(cell.samples, taken)
	}
	s.queue = s.queue[1:]
}

func (s *sweep) climb(rung *cell, ms float64) {
	method, limit := rung.workload.Method, reachMs
	if s.first && (method == Loop || method == Control) {
		limit = bridgeReachMs
	}
	// One slow frame may be the machine's fault, so it gets a second look, unless
	// it was far too slow for that.
	if ms > limit && ms < 10*limit && !rung.slow {
		rung.slow = true
		return
	}
	rung.slow = ms > limit
	s.cells = append(s.cells, rung)
	s.climbing = s.climbing[1:]
	if next := s.above(rung); next != nil && !rung.slow {
		s.climbing = append(s.climbing, next)
	}
}

// above is the next rung, or nil if there is none.
func (s *sweep) above(rung *cell) *cell {
	index := slices.IndexFunc(ladder, func(count int) bool { return count > rung.workload.Count })
	if index < 0 || rung.workload.Count >= rung.most || s.triangles(ladder[index]) > s.ceiling {
		return nil
	}
	return &cell{workload: Workload{Method: rung.workload.Method, Count: ladder[index]}, frames: 1}
}

func (s *sweep) triangles(count int) float64 { return float64(count) * float64(s.mesh.Triangles) }

// heaviest is the most triangles that a frame of this sweep had.
func (s *sweep) heaviest() (triangles float64) {
	for _, cell := range s.cells {
		triangles = max(triangles, s.triangles(cell.workload.Count))
	}
	return triangles
}

// drop gives up a cell that the device cannot hold.
func (s *sweep) drop(failed *cell) {
	s.failed = append(s.failed, failed.workload.Method)
	isFailed := func(cell *cell) bool { return cell == failed }
	s.climbing = slices.DeleteFunc(s.climbing, isFailed)
	s.cells = slices.DeleteFunc(s.cells, isFailed)
	s.queue = slices.DeleteFunc(s.queue, isFailed)
}
