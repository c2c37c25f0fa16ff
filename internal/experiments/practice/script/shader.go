package script

import (
	"slices"
	"strconv"
	"strings"

	"instancinglab/internal/diagnose"
	"instancinglab/internal/glstate"
)

// A shader runs on the GPU, where nothing can stop it. So it is kept short, and
// may have nothing that multiplies its cost or its compiler's.
const (
	mostShaderTokens = 1000
	// mostShaderCalls counts definitions of its own functions, and calls to them.
	mostShaderCalls = 12
	// mostUniformItems is the length of a uniform array, and mostItems that of any other.
	mostUniformItems, mostItems = 200, 9
)

// Shader is a vertex shader, and what it declares.
type Shader struct {
	// Source is GLSL ES 3.00. Its line n is line n + LineOffset of the text.
	Source     string
	LineOffset int
	// Version is that of the text, or 0. One above 300 is OpenGL's, and has had its conversions written out.
	Version int
	Inputs  glstate.Inputs
	// Uniforms has one for each item of an array, named as GL names it.
	Uniforms []glstate.Variable
	words    []*token
}

// Mentions counts how often the shader has any of the words outside its comments.
func (s *Shader) Mentions(words string) (count int) {
	for _, word := range s.words {
		count += int(truth(word.isAny(words)))
	}
	return count
}

func indexOf(tokens []*token, texts string) int {
	for index := range tokens {
		if tokens[index].isAny(texts) {
			return index
		}
	}
	return -1
}

// takeShader finds a vertex shader, bare or in a string, and leaves the rest.
func takeShader(tokens []*token) (rest []*token, shader *Shader) {
	for index := 0; index < len(tokens); index++ {
		var words []*token
		if first := tokens[index]; first.kind == textToken && strings.Contains(first.text, "gl_Position") {
			words = lex(first.text, first.line)
		} else if startsShader(tokens[index:]) {
			words = tokens[index : index+shaderLength(tokens[index:])]
			index += len(words) - 1
			if shader == nil || indexOf(words, "gl_Position") >= 0 {
				shader = newShader(words)
			}
			continue
		}
		if len(words) > 0 {
			shader = newShader(words)
		}
		rest = append(rest, tokens[index])
	}
	return rest, shader
}

func startsShader(tokens []*token) bool {
	if len(tokens) < 4 {
		return false
	}
	first, second := tokens[0], tokens[1]
	declares := first.isAny("in out uniform precision") && second.kind == nameToken && tokens[2].kind == nameToken && tokens[3].is(";")
	return declares || first.is("#") && second.is("version") || first.is("layout") && tokens[2].is("location") ||
		first.is("void") && second.is("main") && indexOf(tokens, "gl_Position") >= 0
}

// shaderLength runs to the brace that closes main, or the last function after it that had a prototype before it.
func shaderLength(tokens []*token) int {
	start, depth := indexOf(tokens, "main"), 0
	for index := start; start >= 0 && index < len(tokens); index++ {
		if tokens[index].is("{") {
			depth++
		} else if tokens[index].is("}") {
			after := parser{tokens: tokens, last: &token{}, at: index + 1}
			goesOn := kindOf(after.peek(0).text) != "" && after.peek(2).is("(") && hasPrototype(tokens[:start], after.peek(1).text)
			if depth--; depth == 0 && !goesOn {
				return index + 1
			}
		}
	}
	failAt(tokens[0].line, "shaderMain")
	return 0
}

func hasPrototype(tokens []*token, name string) bool {
	at := indexOf(tokens, name)
	return at > 0 && at+1 < len(tokens) && tokens[at+1].is("(")
}

// versionOf reads a #version line.
func versionOf(line []*token) int {
	text := ""
	for _, word := range line[2:] {
		text += " " + word.text
	}
	version, profile := 0, ""
	if len(line) > 2 {
		version, _ = strconv.Atoi(line[2].text)
	}
	if len(line) > 3 {
		profile = line[3].text
	}
	isDesktop := version == 330 || version >= 400 && version <= 460 && version%10 == 0
	switch {
	case version < 300 || profile == "es" && (version == 310 || version == 320):
		unsupportedAt(line[0].line, "#version"+text)
	case len(line) > 4 || (version != 300 || profile != "es") && (!isDesktop || !isAmong(profile, " core compatibility")):
		failAt(line[0].line, "shaderProfile", "found", brief("#version"+text))
	}
	return version
}

func newShader(words []*token) *Shader {
	line := words[0].line
	version := 0
	if len(words) > 2 && words[1].is("version") {
		end := 2
		for end < len(words) && words[end].line == line {
			end++
		}
		version, words = versionOf(words[:end]), words[end:]
	} else {
		line--
	}
	s := &Shader{LineOffset: line - 1, Version: version, words: words}
	s.refuseTheCostly()
	before, after := make([]string, len(words)), make([]string, len(words))
	if version > 300 {
		writeConversions(words, before, after)
	}
	s.declare(before)
	source := []byte("#version 300 es\n")
	line++
	for index, word := range words {
		for ; line < word.line; line++ {
			source = append(source, '\n')
		}
		if index > 0 && word.line == words[index-1].line && spaced(words[index-1], word) {
			source = append(source, ' ')
		}
		source = append(source, before[index]+word.text+after[index]...)
	}
	s.Source = string(source) + "\n"
	return s
}

func spaced(before, word *token) bool {
	call := before.kind == nameToken && word.is("(")
	return !call && !before.isAny("( [ .") && !word.isAny(") ] . , ;")
}

func (s *Shader) refuseTheCostly() {
	if len(s.words) > mostShaderTokens {
		failAt(s.words[mostShaderTokens].line, "shaderLong", "most", mostShaderTokens)
	}
	var functions []string
	depth, brackets, calls := 0, 0, 0
	p := parser{tokens: s.words, last: &token{}}
	for p.at = range s.words {
		word, before := p.peek(0), p.peek(-1)
		declared := word.kind == nameToken && before.kind == nameToken && !before.isAny("return else")
		if declared && depth == 0 && p.peek(1).is("(") {
			functions = append(functions, word.text)
		}
		if slices.Contains(functions, word.text) {
			calls++
		}
		switch {
		case word.is("("):
			brackets++
		case word.is(")"):
			brackets--
		case word.is("{"):
			depth++
			if before.kind == nameToken && !before.is("else") {
				failAt(word.line, "shaderWord", "found", brief(before.text)+" {")
			}
		case word.is("}"):
			depth--
		case word.is("[") && !p.isCheapBracket(brackets), word.kind == textToken, calls > mostShaderCalls, word.isAny("for while do struct #"):
			failAt(word.line, "shaderWord", "found", brief(word.text))
		case word.isAny("attribute varying noperspective double dvec2 dvec3 dvec4 fma precise sample patch"),
			word.isAny("buffer shared gl_BaseInstance gl_DrawID gl_ClipDistance"):
			unsupportedAt(word.line, word.text)
		case word.isAny("out uniform") && before.is(")"):
			unsupportedAt(word.line, "layout(…) "+word.text)
		}
	}
}

// isCheapBracket reports whether a square bracket is an index, or the length of a short array.
func (p *parser) isCheapBracket(brackets int) bool {
	before, earlier := p.peek(-1), p.peek(-2)
	if kindOf(before.text) == "" && kindOf(earlier.text) == "" && (!earlier.is(",") || brackets > 0) {
		return true
	}
	most := mostItems
	if p.peek(-3).is("uniform") || p.peek(-4).is("uniform") {
		most = mostUniformItems
	}
	length, err := strconv.Atoi(p.peek(1).text)
	return p.peek(1).is("]") || err == nil && length <= most && p.peek(2).is("]")
}

// declare lists the inputs and uniforms. It gives a location to each input that
// has none, by writing that before its "in".
func (s *Shader) declare(before []string) {
	p, next := parser{tokens: s.words, last: &token{}}, 0
	for p.at = range s.words {
		word, skip := p.peek(0), 0
		if p.peek(1).isAny("lowp mediump highp") {
			skip = 1
		}
		variable := glstate.NewVariable(p.peek(2+skip).text, p.peek(1+skip).text, next)
		if word.is("uniform") {
			s.addUniforms(variable, parser{tokens: s.words, last: p.last, at: p.at + 2 + skip})
		}
		if word.is("layout") && kindOf(p.peek(p.pastBrackets(1)).text) != "" {
			failAt(word.line, "shaderNoIn", "found", p.peek(p.pastBrackets(1)).text)
		}
		if !word.is("in") || p.peek(-1).isAny("( , const") {
			continue
		}
		var err error
		if p.peek(-1).is(")") {
			variable.Location, err = strconv.Atoi(p.peek(-2).text)
		} else {
			before[p.at] = "layout(location = " + strconv.Itoa(next) + ") "
		}
		floats := variable.Type == "float" || variable.Size > 1 && len(variable.Type) == len("vec2")
		if err != nil || !floats || variable.Location > glstate.Locations-variable.Columns || p.peek(3+skip).isAny(", [") {
			failAt(word.line, "shaderInput")
		}
		if finding := diagnose.Collision(s.Inputs, variable); finding != nil {
			panic(&Problem{finding.Code, word.line, finding.Args})
		}
		next = max(next, variable.Location+variable.Columns)
		s.Inputs = append(s.Inputs, variable)
	}
}

// addUniforms takes a parser at the first name of a declaration.
func (s *Shader) addUniforms(variable glstate.Variable, p parser) {
	for more := true; more; more = p.accept(",") {
		name := p.next()
		if variable.Name = name.text; !p.accept("[") {
			s.Uniforms = append(s.Uniforms, variable)
			continue
		}
		length, _ := strconv.Atoi(p.next().text)
		if p.at++; len(s.Uniforms)+length > 2*mostUniformItems {
			failAt(name.line, "shaderWord", "found", "[")
		}
		for index := range length {
			variable.Name = name.text + "[" + strconv.Itoa(index) + "]"
			s.Uniforms = append(s.Uniforms, variable)
		}
	}
}
