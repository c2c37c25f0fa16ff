package glsl

import (
	"slices"
	"strings"
)

// Shader is a source that has been read.
type Shader struct {
	Source string
	// Assembled are the names in each mat4(a, b, c, d), by the first of them.
	Assembled map[string][]string

	mentions map[string]int
	// types has the last type that stands before each name.
	types      map[string]string
	statements []statement
	// placing are the statements that gl_Position depends on, by each name in them.
	placing  map[string][]statement
	uniforms map[string]statement
	sides    map[string]product
	// Main is the opening brace of main, whose heading starts at byte MainStart. It has no Text if there is none.
	Main      Token
	MainStart int
}

// Read takes time in proportion to the source.
func Read(source string) *Shader {
	shader := &Shader{
		Source: source, Assembled: map[string][]string{}, mentions: map[string]int{}, types: map[string]string{},
		placing: map[string][]statement{}, uniforms: map[string]statement{}, sides: map[string]product{},
	}
	tokens := statement(tokensOf(source))
	writers := map[string][]int{}
	start, depth, function := 0, 0, ""
	for at, token := range tokens {
		shader.note(tokens, at)
		if !strings.Contains(";{}", token.Text) {
			continue
		}
		each := tokens[start:at]
		start = at + 1
		if open := slices.IndexFunc(each, func(t Token) bool { return t.Text == "(" }); token.Text == "{" && depth == 0 {
			if function = each.text(open - 1); function == "main" {
				shader.Main, shader.MainStart = token, each[0].At
			}
		} else if depth == 0 && slices.ContainsFunc(each, func(t Token) bool { return t.Text == "uniform" }) {
			shader.noteUniforms(tokens[start-len(each)-1 : start])
		} else if each.text(0) != "layout" {
			for _, name := range each.written(function, depth > 0) {
				writers[name] = append(writers[name], len(shader.statements))
			}
			shader.statements = append(shader.statements, each)
		}
		depth = max(depth+strings.Count(token.Text, "{")-strings.Count(token.Text, "}"), 0)
	}
	shader.follow(writers)
	return shader
}

func (s *Shader) note(tokens statement, at int) {
	text := tokens[at].Text
	s.mentions[text]++
	if (strings.HasPrefix(text, "vec") || strings.HasPrefix(text, "mat")) && len(text) <= len("mat4x4") && isName(tokens.text(at+1)) {
		s.types[tokens.text(at+1)] = text
	}
	if text == "mat4" && tokens.text(at+3) == "," && tokens.text(at+5) == "," && tokens.text(at+7) == "," && tokens.text(at+9) == ")" {
		s.Assembled[tokens.text(at+2)] = []string{tokens.text(at + 2), tokens.text(at + 4), tokens.text(at + 6), tokens.text(at + 8)}
	}
}

func (s *Shader) noteUniforms(declaration statement) {
	for at, token := range declaration {
		if next := declaration.text(at + 1); isName(token.Text) && (next == "," || next == ";") {
			s.uniforms[token.Text] = declaration
		}
	}
}

// written are the names that a statement of a function may change.
func (s statement) written(function string, isInside bool) (names []string) {
	// target is the last name that stood outside square brackets, and not after a dot.
	target, brackets := "", 0
	for at, token := range s {
		switch text := token.Text; {
		case text == "[" || text == "]":
			brackets += strings.Count(text, "[") - strings.Count(text, "]")
		case text == "return":
			names = append(names, function)
		case isAssignment(text):
			names = append(names, target)
		case isName(text) && brackets == 0 && s.text(at-1) != ".":
			target = text
		}
	}
	// A call that stands alone may write to any of its arguments.
	if len(names) == 0 && isInside && s.text(1) == "(" && s.text(0) != "if" {
		for _, token := range s {
			names = append(names, token.Text)
		}
	}
	return names
}

// follow goes back from gl_Position, through every statement that writes a name which is needed.
func (s *Shader) follow(writers map[string][]int) {
	isFollowed := make([]bool, len(s.statements))
	for needed := []string{"gl_Position"}; len(needed) > 0; needed = needed[1:] {
		for _, index := range writers[needed[0]] {
			if isFollowed[index] {
				continue
			}
			isFollowed[index] = true
			each := s.statements[index]
			for at, token := range each {
				// A type is in many statements that have nothing to do with one another.
				if earlier := s.placing[token.Text]; isName(token.Text) && each.text(at-1) != "." && !isType(token.Text) {
					if earlier == nil {
						needed = append(needed, token.Text)
					}
					if len(earlier) == 0 || &earlier[len(earlier)-1][0] != &each[0] {
						s.placing[token.Text] = append(earlier, each)
					}
				}
			}
		}
	}
}

func isType(text string) bool {
	return slices.Contains([]string{"float", "int", "vec2", "vec3", "vec4", "mat2", "mat3", "mat4"}, text)
}

// baseOf leaves out the index or the member of a name such as lights[0].place.
func baseOf(name string) string { return name[:strings.IndexAny(name+".", "[.")] }

// Mentions is how often a name stands in the code, its declaration included.
func (s *Shader) Mentions(name string) int { return s.mentions[baseOf(name)] }

// Places reports whether gl_Position may depend on a name.
func (s *Shader) Places(name string) bool { return s.placing[baseOf(name)] != nil }

// Line gives the number and the bytes of the line that has a byte.
func (s *Shader) Line(at int) (number, start, end int) {
	start, end = strings.LastIndexByte(s.Source[:at], '\n')+1, at+strings.IndexByte(s.Source[at:]+"\n", '\n')
	return strings.Count(s.Source[:start], "\n") + 1, start, end
}

// Uniform gives the declaration of a plain uniform, with its semicolon. It may declare others too.
func (s *Shader) Uniform(name string) []Token { return s.uniforms[name] }

// Version is the number after #version, or 100.
func (s *Shader) Version() string {
	_, rest, _ := strings.Cut(s.Source, "#version")
	return append(strings.Fields(rest[:min(len(rest), 20)]), "100")[0]
}
