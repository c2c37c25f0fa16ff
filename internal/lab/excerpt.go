package lab

import (
	"path"
	"strings"

	"instancinglab/internal/listing"
	"instancinglab/shaders"
)

// Excerpt is one listing of the code card. The page shows the lines between each
// "// [show]" and the next "// [end]", or all of them if there is no marker.
type Excerpt struct {
	// File is a path of the project, or the bare name of a file of web/examples.
	File string
	// Code is the whole of it. An example has none here: the page has its text.
	Code string
	// A marker may list names, as in "// [show loop]", and then counts only if one
	// of them is among the Regions.
	Regions []string
	// Language is the value of "code" at which it is shown, or "" for any.
	Language listing.Language `ts:"string"`
	// Caption is a key of the page's text. It heads code that has no file.
	Caption string
	// StartsFolded offers the file, and shows none of it until it is asked for.
	StartsFolded bool
}

// Cut is a file of the Lab's own, shown with Go.
func Cut(file, source string, regions ...string) Excerpt {
	return Excerpt{File: file, Code: source, Regions: regions, Language: listing.Go}
}

// Shader is a file of shaders/, shown with Go.
func Shader(file string, regions ...string) Excerpt {
	return Cut("shaders/"+file, shaders.File(file), regions...)
}

// Excerpts are an experiment's own Go file and its vertex shader.
func Excerpts(id, source string, regions ...string) []Excerpt {
	return []Excerpt{Cut("internal/experiments/"+id+"/"+id+".go", source, regions...), Shader(id+".vert", regions...)}
}

// Example is a whole program of web/examples, shown with its own language.
func Example(file string, regions ...string) Excerpt {
	language := listing.WebGL
	if path.Ext(file) == ".cpp" {
		language = listing.CPP
	}
	return Excerpt{File: file, Regions: regions, Language: language}
}

// Examples are the C++ and the WebGL program of one name.
func Examples(name string, regions ...string) []Excerpt {
	return []Excerpt{Example(name+".cpp", regions...), Example(name+".html", regions...)}
}

// Generated is lines that were written from the calls made, under a caption.
func Generated(caption string, lines []string) Excerpt {
	return Excerpt{Caption: caption, Code: strings.Join(lines, "\n")}
}

// Always shows it whatever the language.
func (e Excerpt) Always() Excerpt {
	e.Language = ""
	return e
}

// Folded shows only its name and buttons, until the reader asks for more.
func (e Excerpt) Folded() Excerpt {
	e.StartsFolded = true
	return e
}

// Language is the language that the reader has chosen for code.
func (f *Frame) Language() listing.Language { return listing.Language(f.Values.Text("code")) }
