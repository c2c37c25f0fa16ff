package script

import (
	"strings"
	"unicode/utf8"
)

// Program is a text that has been understood.
type Program struct {
	// JavaScript is set for an answer in WebGL, where 1 / 2 is a half and data is a
	// flat Float32Array.
	JavaScript bool
	// Shader is the vertex shader that stood in the text, or nil.
	Shader *Shader
	body   *node
}

// Parse reads a text. Types are the structs that it may use without declaring them.
func Parse(text string, types ...*Type) (program *Program, problem *Problem) {
	defer catch(&problem)
	if utf8.RuneCountInString(text) > MostCharacters {
		failAt(0, "tooLong", "most", MostCharacters)
	}
	text = strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
	tokens := lex(text, 1)
	if len(tokens) == 0 {
		failAt(0, "empty")
	}
	lastLine := tokens[len(tokens)-1].line
	tokens, shader := takeShader(tokens)
	p := &parser{last: &token{line: lastLine}, javaScript: isJavaScript(tokens), declared: map[string]string{}}
	if p.tokens = tokens; !p.javaScript {
		p.tokens = preprocess(tokens)
	}
	refuseTheForeign(p.tokens, p.javaScript)
	for _, given := range types {
		p.define(given.name, given)
	}
	body := &node{kind: blockNode}
	for p.peek(0).kind != endToken {
		body.parts = append(body.parts, p.statement())
	}
	for _, callee := range p.early {
		if p.declared[callee.text] != "" {
			failAt(callee.line, "declareFirst", "name", brief(callee.text))
		}
	}
	return &Program{p.javaScript, shader, body}, nil
}

// isJavaScript goes by the first thing that only one of the languages has.
func isJavaScript(tokens []*token) bool {
	for index := 0; index+2 < len(tokens); index++ {
		first, second := tokens[index], tokens[index+1]
		switch {
		case first.is("gl") && second.is("."), first.is("const") && tokens[index+2].isAny("= in of"), second.is("=>"),
			first.isAny("let var function of") && second.kind == nameToken:
			return true
		case second.is("::"), first.is("sizeof"), first.kind == nameToken && strings.HasPrefix(first.text, "GL_"):
			return false
		}
	}
	return false
}

// Declares reports whether the outermost statements declare a variable of that name.
func (p *Program) Declares(name string) bool {
	for _, statement := range p.body.parts {
		if statement == nil || statement.kind != groupNode {
			continue
		}
		for _, declared := range statement.parts {
			if declared != nil && declared.kind == declareNode && declared.text == name {
				return true
			}
		}
	}
	return false
}

// Run runs the program with the host's names, which its own may hide. Then it calls
// after, which may call the functions that the text handed to the host.
func (p *Program) Run(names map[string]Value, after func()) (problem *Problem) {
	r := &run{javaScript: p.JavaScript, names: names, scope: &scope{isFunction: true}, statics: map[*node]*cell{}}
	r.addLibrary()
	defer func() {
		if problem != nil && problem.Line == 0 {
			problem.Line = r.line
		}
	}()
	defer catch(&problem)
	var last, main *node
	for _, statement := range p.body.parts {
		if statement.isFunction() {
			if last = statement; statement.text == "main" && !p.JavaScript {
				main, r.globals = statement, r.scope
			}
		}
	}
	r.executeAll(p.body.parts)
	r.jump = ""
	if main != nil {
		// Its parameters, if it has any, are of no use here.
		zeros := []Value{Integer(0), Integer(0)}
		r.callBack(r.find("", "main").value, &Call{Name: "main", Line: main.line}, zeros[:min(len(main.parts[0].parts)-1, 2)]...)
	}
	if last != nil && !r.hasCalled {
		failAt(last.line, "uncalled", "name", brief(last.text))
	}
	after()
	return nil
}
