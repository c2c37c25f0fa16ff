package diagnose

// checkUniforms finds a matrix that was never set, or a uniform that is not a number.
func (s *subject) checkUniforms() {
	for index := range s.Program.Uniforms {
		uniform := &s.Program.Uniforms[index]
		// Its declaration is one mention.
		if s.shader.Mentions(uniform.Name) < 2 {
			continue
		}
		var unsure *Finding
		for number := range s.Repeats {
			repeat := &s.Repeats[number]
			finding := wrongValueOf(uniform, repeat)
			if finding == nil {
				continue
			}
			// Such a uniform is in order while the shader has no use for it.
			if s.shader.Places(uniform.Name) && s.isSpoiled(repeat, finding.Code == "zeroElements") {
				s.fault(finding, "").Number, unsure = repeat.Number, nil
				break
			}
			if finding.Code == "zeroUniform" && uniform.Elements == 1 {
				unsure = finding
			}
		}
		if unsure != nil {
			s.faultIf(false, unsure, "")
		}
	}
}

func wrongValueOf(uniform *Uniform, repeat *Repeat) *Finding {
	values, floats := uniform.In(repeat), uniform.Columns*uniform.Size
	var zero tally
	code := ""
	for element := range uniform.Elements {
		isZero := uniform.Columns > 1
		for index := range floats {
			value := floatAt(values, element*floats+index)
			if isZero = isZero && value == 0; !isFinite(value) {
				code = "uniformNotFinite"
			}
		}
		zero.count(isZero, element)
	}
	switch {
	case zero.found == uniform.Elements:
		code = "zeroUniform"
	case code == "" && zero.found > 0:
		code = "zeroElements"
	case code == "":
		return nil
	}
	return NewFinding(code, "input", uniform.Name, "type", uniform.Type, "found", zero.found, "of", uniform.Elements, "instance", zero.first)
}

// isSpoiled reports whether a draw has lost all its instances, or with inPart some, to arithmetic.
func (s *subject) isSpoiled(repeat *Repeat, inPart bool) bool {
	if s.Traced == 0 {
		return repeat.Seen == WasNotSeen && !inPart && !s.Discards
	}
	var counts [places]int
	if s.spend(s.Traced) {
		for instance := range s.Traced {
			counts[s.Place(repeat, instance)]++
		}
	}
	if inPart {
		return counts[ZeroW] > 0
	}
	return counts[ZeroW]+counts[NotFinite]+counts[Collapsed] == s.Traced && repeat.Seen != WasSeen
}
