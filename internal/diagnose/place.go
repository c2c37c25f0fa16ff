package diagnose

import (
	"cmp"
	"slices"

	"instancinglab/internal/glstate"
)

// checkLanding finds what only the positions show.
func (s *subject) checkLanding() {
	switch landing := &s.landing; {
	case landing.isLost() && landing.all(NotFinite):
		s.fault(NewFinding("positionsNotFinite"), "")
	case landing.isLost() && landing.all(ZeroW, NotFinite):
		s.fault(unseen(s.Draw, landing), "")
	case landing.IsOnePlace && !landing.isLost():
		s.checkSamePlace()
	case s.Instances > 1 && landing.Seen == WasNotSeen && !s.Discards:
		s.faultIf(false, unseen(s.Draw, landing), "")
	}
}

// checkSamePlace says why all the instances have one position.
func (s *subject) checkSamePlace() {
	// Instances may go to layers, viewports or clip planes of their own.
	if s.shader.Mentions("gl_Layer")+s.shader.Mentions("gl_ViewportIndex") > 0 {
		return
	}
	var placing, unused *glstate.Variable
	s.eachRead(func(input *glstate.Variable, _ int, source *glstate.Source) {
		if source.Divisor > 0 && s.shader.Places(input.Name) {
			placing = cmp.Or(placing, input)
		} else if source.Divisor > 0 {
			unused = input
		}
	})
	// A compiler drops an input that has no effect, so then only its array is left.
	dropped := -1
	for _, attribute := range s.Attributes {
		if dropped < 0 && attribute.Enabled && attribute.Divisor > 0 && s.Program.Inputs.At(attribute.Location) == nil {
			dropped = attribute.Location
		}
	}
	count := []any{"instances", s.Instances}
	usesID := s.shader.Mentions("gl_InstanceID") > 0
	switch {
	case placing != nil && s.columns(placing)[0].Divisor >= s.Instances:
		found := s.fault(about(placing, "longDivisor", append(count, "found", s.columns(placing)[0].Divisor)...), s.Attribute(placing.Location).DivisorAt)
		found.Wanted = map[int]glstate.Pointer{}
		for index, column := range s.columns(placing) {
			column.Divisor = 1
			found.Wanted[placing.Location+index] = column.Pointer
		}
	case placing != nil && s.readsOneValue(placing):
		source := &s.columns(placing)[0]
		// Particles may all start at one point, and are then uploaded in every frame.
		s.faultIf(!s.isStreamed(source.Buffer), s.withUpload(about(placing, "sameData", count...), source), s.frame.FilledAt[source.Buffer.Label])
	case placing != nil || s.shader.Places("gl_InstanceID"):
		// Instances that differ may still share their first triangle.
		s.faultIf(s.Count <= s.Corners() || s.isPlacedByZeros(), NewFinding("samePlace", count...), "")
	case dropped >= 0:
		s.fault(NewFinding("unusedData", append(count, "first", dropped)...), "")
	default:
		// Layers that are blended over one another may be meant.
		isMeant := s.Blends && (usesID || unused != nil) || s.shader.Mentions("gl_ClipDistance") > 0
		s.faultIf(!isMeant, NewFinding("noInstanceData", count...), "")
	}
}

func (s *subject) isStreamed(buffer *glstate.Buffer) bool {
	frames := map[int]bool{}
	for _, upload := range s.frame.Uploads {
		if s.spend(1) && upload.Buffer == buffer.Label {
			frames[upload.Frame] = true
		}
	}
	return len(frames) > 1
}

// isPlacedByZeros reports whether the positions depend on a uniform that is all zeros.
func (s *subject) isPlacedByZeros() bool {
	return slices.ContainsFunc(s.Program.Uniforms, func(uniform Uniform) bool {
		return uniform.Type != "" && s.shader.Places(uniform.Name) && isZero(uniform.In(&s.Repeats[0]), 4, 4)
	})
}

func (s *subject) readsOneValue(input *glstate.Variable) bool {
	columns := s.columns(input)
	for index := range columns {
		for instance := range min(s.Traced, sampled*sampled) {
			if columns[index].Fetch(0, instance) != columns[index].Fetch(0, 0) {
				return false
			}
		}
	}
	return true
}

// unseen says why a draw shows nothing, as far as its first triangles tell.
func unseen(draw *Draw, landing *Landing) *Finding {
	why := landing.commonest().String()
	switch {
	case draw.Instances <= 0 || draw.Count <= 0:
		why = "empty"
	case draw.Width <= 0 || draw.Height <= 0:
		why = "viewport"
	case why == "inView" && draw.Culls:
		why = "culled"
	}
	return NewFinding("unseen", "why", why, "instances", draw.Instances, "count", draw.Count)
}

// checkSight finds a frame in which nothing at all reaches the screen.
func (e *examiner) checkSight() {
	var largest *Draw
	var itsLanding Landing
	hasScene := slices.ContainsFunc(e.frame.Draws, func(draw *Draw) bool { return draw.IsOffScreen && draw.Instances > 1 })
	for _, isOffScreen := range []bool{false, true} {
		for _, draw := range e.frame.Draws {
			// One quad after a scene that was drawn off screen only copies that scene.
			isCopy := hasScene && draw.Unrecorded == "" && !draw.Instanced && draw.Count <= 6 && len(draw.Repeats) == 1
			if draw.Discards || draw.IsOffScreen != isOffScreen || isCopy {
				continue
			}
			landing := draw.Landing()
			isAskedThrough := draw.Repeats[len(draw.Repeats)-1].Seen != NotAsked
			mayBeSeen := !isAskedThrough && (landing.Counts[InView] > 0 || landing.Counts[NotTraced] > 0 || landing.Seen == NotAsked)
			if landing.Seen == WasSeen || mayBeSeen || draw.Unrecorded != "" {
				return
			}
			if largest == nil || draw.Instances*len(draw.Repeats) > largest.Instances*len(largest.Repeats) {
				largest, itsLanding = draw, landing
			}
		}
		// What is drawn off screen counts only if nothing else is drawn.
		if largest != nil {
			break
		}
	}
	if largest == nil || e.frame.LacksDraws {
		return
	}
	kept := e.Found[:0]
	for _, each := range e.Found {
		if each.Code != "unseenMaybe" {
			kept = append(kept, each)
		}
	}
	e.Found = kept
	e.add(&Found{Finding: unseen(largest, &itsLanding), Level: Fault, Draw: largest, Follows: e.firstRoot()})
}
