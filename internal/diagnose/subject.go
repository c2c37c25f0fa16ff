package diagnose

import (
	"slices"
	"strings"

	"instancinglab/internal/diagnose/glsl"
	"instancinglab/internal/glstate"
)

// subject is a draw that is being examined.
type subject struct {
	*examiner
	*Draw
	state  *glstate.Draw
	shader *glsl.Shader
	// The draw's gl_VertexID runs from firstVertex up to vertices.
	firstVertex, vertices int
	landing               Landing
	// mesh is where the mesh's own positions are read, or nil if the shader makes them up.
	mesh  *glstate.Source
	found []*Found
}

// examineDraw gives one draw's findings, in no order.
func (e *examiner) examineDraw(draw *Draw) []*Found {
	s := &subject{examiner: e, Draw: draw}
	s.checkRefusal()
	if e.Outcomes[draw].Skipped = s.prepare(); e.Outcomes[draw].Skipped != "" || s.state == nil {
		return s.found
	}
	s.checkUnreadLocations()
	s.checkIndexType()
	if !s.checkSharedLocations() {
		s.findMesh()
		isSound := true
		for index := range s.Program.Inputs {
			isSound = s.checkInput(&s.Program.Inputs[index]) && isSound
		}
		if s.checkShortage(); isSound {
			s.checkValues()
		}
	}
	s.checkUniforms()
	s.checkLanding()
	return s.found
}

// prepare says why the draw cannot be examined, or "". It leaves no state for a draw that reads nothing.
func (s *subject) prepare() (skipped string) {
	switch {
	case s.Unrecorded != "":
		return s.Unrecorded
	case s.Program == nil:
		// A program pipeline draws with no program in use.
		if len(s.frame.Builds) == 0 && (s.has("drawRefused") || s.Repeats[0].Seen == WasNotSeen) {
			s.fault(NewFinding("noProgramInUse", "call", s.Call), "")
		}
		return "noProgram"
	case s.LacksBytes():
		return "noBytes"
	case slices.ContainsFunc(s.Program.Inputs, func(input glstate.Variable) bool {
		return input.Type == "" || input.Location+input.Columns > glstate.Locations
	}):
		return "oddInput"
	case s.Array == "" && !s.frame.IsWebGL && s.has("drawRefused"):
		s.fault(NewFinding("noVertexArray", "call", s.Call), "")
		return ""
	case s.Count <= 0 || s.Instances <= 0:
		return "empty"
	case s.IndexType != 0 && !s.spend(s.Count):
		return "tooMuch"
	}
	state, refusal := s.VertexArray().Draw(s.DrawCall, s.Program.Inputs)
	if refusal != nil {
		return s.checkIndices(refusal)
	}
	s.state, s.shader, s.landing = state, s.Program.Vertex, s.Landing()
	s.firstVertex, s.vertices = state.VertexRange()
	if s.Traced < s.Instances && !s.Discards {
		s.Outcomes[s.Draw].Partly = map[bool]string{true: "noPositions", false: "somePositions"}[s.Traced == 0]
	}
	return ""
}

func (s *subject) tell(level Level, finding *Finding, at string) *Found {
	found := &Found{Finding: finding, Level: level, At: at, Draws: len(s.Repeats)}
	s.found = append(s.found, found)
	return found
}

func (s *subject) fault(finding *Finding, at string) *Found { return s.tell(Fault, finding, at) }

func (s *subject) doubt(finding *Finding, at string) *Found { return s.tell(Doubt, finding, at) }

// faultIf reports a doubt where the evidence is not enough.
func (s *subject) faultIf(isSure bool, finding *Finding, at string) *Found {
	if !isSure {
		finding.Code += "Maybe"
		return s.doubt(finding, at)
	}
	return s.fault(finding, at)
}

func (s *subject) has(code string) bool {
	return slices.ContainsFunc(s.found, func(found *Found) bool { return found.Code == code })
}

// columns are an input's locations.
func (s *subject) columns(input *glstate.Variable) []glstate.Source {
	return s.state.Sources[input.Location:][:input.Columns]
}

// needed is how many elements the draw reads at a location.
func (s *subject) needed(source *glstate.Source) int {
	return source.ElementsRead(s.vertices, s.Instances)
}

func (s *subject) isShort(source *glstate.Source) bool { return source.Elements() < s.needed(source) }

// readsArray reports whether a location reads a buffer.
func readsArray(source *glstate.Source) bool { return source.Enabled && source.Buffer != nil }

// eachRead calls a function for every location that the shader reads from a buffer.
func (s *subject) eachRead(do func(input *glstate.Variable, location int, source *glstate.Source)) {
	for location := range s.state.Sources {
		if input, source := s.Program.Inputs.At(location), &s.state.Sources[location]; input != nil && readsArray(source) {
			do(input, location, source)
		}
	}
}

// about starts a finding on a whole input.
func about(input *glstate.Variable, code string, args ...any) *Finding {
	return NewFinding(code, append(args, "input", input.Name, "first", input.Location, "last", input.Location+input.Columns-1)...)
}

// checkInput tells the first thing that is wrong with an input's set-up, and reports whether there was none.
func (s *subject) checkInput(input *glstate.Variable) (isSound bool) {
	columns := s.columns(input)
	if !slices.ContainsFunc(columns, func(column glstate.Source) bool { return column.Enabled }) && !s.isLeftOff(input) {
		return true
	}
	finding := Input(input, func(column int) *Finding {
		return Location(&columns[column], s.purposeOf(input, &columns[column]))
	})
	// A column that reads the wrong bytes has no rate worth judging.
	if finding == nil || strings.HasPrefix(finding.Code, "per") {
		for _, check := range []func(*glstate.Variable) *Finding{s.checkOneBuffer, s.checkContents, s.checkLayout} {
			if other := check(input); other != nil {
				finding = other
				break
			}
		}
	}
	if finding == nil {
		s.doubtSetUp(input)
		return true
	}
	finding.Args["type"], finding.Args["from"], finding.Args["to"] = input.Type, input.Location, input.Location+input.Columns-1
	if finding.Code == "emptyBuffer" {
		source := &s.state.Sources[finding.Args["first"].(int)]
		s.fault(s.withUpload(finding, source), s.frame.FilledAt[source.Buffer.Label])
	} else {
		s.fault(finding, s.siteOf(input, finding)).Wanted = s.wantedFor(input, finding)
	}
	return false
}

// siteOf is the line that was wrong or, where a call is missing, the line that it belongs next to.
func (s *subject) siteOf(input *glstate.Variable, finding *Finding) string {
	for location := finding.Args["first"].(int); location >= input.Location; location-- {
		attribute := s.Attribute(location)
		sites := []string{attribute.PointerAt, attribute.EnableAt, attribute.DivisorAt}
		if strings.HasPrefix(finding.Code, "per") {
			sites = []string{attribute.DivisorAt, attribute.PointerAt}
		} else if finding.Code == "disabled" {
			sites[0], sites[1] = sites[1], sites[0]
		}
		if at := slices.IndexFunc(sites, func(site string) bool { return site != "" }); at >= 0 {
			return sites[at]
		}
	}
	return ""
}
