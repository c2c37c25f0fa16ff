package script

import (
	"slices"
	"strconv"
	"strings"
)

// A shader runs on the GPU, where nothing can stop it. So it is kept short, and
// may have nothing that multiplies its cost or its compiler's.
const (
	mostShaderTokens = 1000
	// mostShaderCalls counts definitions of its own functions, and calls to them.
	mostShaderCalls = 12
	// Locations is how many WebGL2 guarantees.
	Locations = 16
)

// Shader is a vertex shader, and what it declares.
type Shader struct {
	// Source is GLSL ES 3.00. Its line n is line n + LineOffset of the text.
	Source           string
	LineOffset       int
	Inputs, Uniforms []Variable
	words            []*token
}

// Variable is an input or a uniform.
type Variable struct {
	Name, Type string
	// An input takes Columns locations from Location on, with Size floats in each.
	Location, Columns, Size int
}

// Mentions reports whether the shader has any of the words outside its comments.
func (s *Shader) Mentions(words string) bool { return indexOf(s.words, words) >= 0 }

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
		first.is("void") && second.is("main")
}

// shaderLength runs to the brace that closes main.
func shaderLength(tokens []*token) int {
	start, depth := indexOf(tokens, "main"), 0
	for index := start; start >= 0 && index < len(tokens); index++ {
		if tokens[index].is("{") {
			depth++
		} else if tokens[index].is("}") {
			if depth--; depth == 0 {
				return index + 1
			}
		}
	}
	failAt(tokens[0].line, "shaderMain")
	return 0
}

func newShader(words []*token) *Shader {
	line := words[0].line
	if len(words) > 1 && words[1].is("version") {
		for len(words) > 0 && words[0].line == line {
			words = words[1:]
		}
	} else {
		line--
	}
	s := &Shader{LineOffset: line - 1, words: words}
	s.refuseTheCostly()
	placed := s.declare()
	source := []byte("#version 300 es\n")
	line++
	for index, word := range words {
		for ; line < word.line; line++ {
			source = append(source, '\n')
		}
		if placed[index] != "" {
			source = append(source, "layout(location = "+placed[index]+") "...)
		}
		if index > 0 && word.line == words[index-1].line && spaced(words[index-1], word) {
			source = append(source, ' ')
		}
		source = append(source, word.text...)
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
	depth, calls := 0, 0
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
		// An index is one token, such as m[3]. Any other bracket could size an array.
		index := p.peek(2).is("]") && len(p.peek(1).text) == 1 && p.peek(1).kind == numberToken
		switch {
		case word.is("{"):
			depth++
			if before.kind == nameToken && !before.is("else") {
				failAt(word.line, "shaderWord", "found", brief(before.text)+" {")
			}
		case word.is("}"):
			depth--
		case word.is("[") && !index, word.kind == textToken, calls > mostShaderCalls,
			word.isAny("for while do struct #"):
			failAt(word.line, "shaderWord", "found", brief(word.text))
		}
	}
}

// declare lists the inputs and uniforms. It gives a location to each input that
// has none, and returns those by the place of their "in".
func (s *Shader) declare() (placed []string) {
	placed = make([]string, len(s.words))
	p, next := parser{tokens: s.words, last: &token{}}, 0
	for p.at = range s.words {
		word, skip := p.peek(0), 0
		if p.peek(1).isAny("lowp mediump highp") {
			skip = 1
		}
		variable := Variable{Type: p.peek(1 + skip).text, Name: p.peek(2 + skip).text, Location: next, Columns: 1, Size: 1}
		if kind := variable.Type; len(kind) == 4 && kind[3] >= '2' && kind[3] <= '4' {
			variable.Size = int(kind[3] - '0')
			if kind[:3] == "mat" {
				variable.Columns = variable.Size
			}
		}
		if word.is("uniform") {
			s.Uniforms = append(s.Uniforms, variable)
			for at := 3 + skip; p.peek(at).is(","); at += 2 {
				variable.Name = p.peek(at + 1).text
				s.Uniforms = append(s.Uniforms, variable)
			}
		}
		if !word.is("in") || p.peek(-1).isAny("( , const") {
			continue
		}
		var err error
		if p.peek(-1).is(")") {
			variable.Location, err = strconv.Atoi(p.peek(-2).text)
		} else {
			placed[p.at] = strconv.Itoa(next)
		}
		floats := variable.Size > 1 || variable.Type == "float"
		if err != nil || !floats || variable.Location > Locations-variable.Columns || p.peek(3+skip).is(",") {
			failAt(word.line, "shaderInput")
		}
		next = max(next, variable.Location+variable.Columns)
		s.Inputs = append(s.Inputs, variable)
	}
	return placed
}
