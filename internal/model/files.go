package model

import (
	"path"
	"slices"
	"strings"
)

// mostFolders is how much of a path's end is compared.
const mostFolders = 16

// File is a file that the page has. Its name has the folders that are known.
type File struct {
	Name string
	Size int
}

// Reference is a path as a file writes it, with forward slashes.
type Reference struct {
	Path string
	// From is the file that it is relative to.
	From int
	At   Place
}

// fileIndex finds files by the ends of their paths, whatever the case.
type fileIndex struct {
	byPath   map[string]int
	byEnding map[string][]int
	// takenFor is the path that each file was first found for.
	takenFor map[int]string
}

func (j *Job) addFiles(files []File) {
	if j.index.byPath == nil {
		j.index = fileIndex{map[string]int{}, map[string][]int{}, map[int]string{}}
	}
	for _, file := range files {
		number, key := len(j.Files), pathKey(file.Name)
		j.Files = append(j.Files, file)
		if isJunk(key) {
			continue
		}
		j.index.byPath[key] = number
		for _, ending := range endings(key) {
			j.index.byEnding[ending] = append(j.index.byEnding[ending], number)
		}
		j.Advance(0, 200)
	}
}

// resolved is where a reference leads. An artist's absolute path stays as it is.
func (j *Job) resolved(wanted Reference) string {
	if isAbsolute(wanted.Path) {
		return wanted.Path
	}
	from := j.Files[wanted.From].Name
	return clean(strings.TrimSuffix(from, baseName(from)) + wanted.Path)
}

// Fetch lets a page that took the model from a site download what it names. A
// path is never a URL of its own, so a file cannot send the page to another
// host: an absolute one counts by its last name. For files from a disk, the
// page fetches nothing.
func (j *Job) Fetch(references []Reference) {
	var paths [][]string
	asked := map[string]bool{}
	for _, wanted := range references {
		full := j.resolved(wanted)
		isFolder := strings.Trim(baseName(wanted.Path), ".") == ""
		if _, have := j.index.byPath[pathKey(full)]; have || asked[full] || isFolder || IsEmbedded(full) {
			continue
		}
		asked[full] = true
		beside := j.resolved(Reference{Path: "./" + baseName(full), From: wanted.From})
		if isAbsolute(wanted.Path) || beside == full {
			paths = append(paths, []string{beside})
		} else {
			paths = append(paths, []string{full, beside})
		}
	}
	if len(paths) > 0 {
		j.addFiles(j.ask(Request{Need: NeedFiles, Paths: paths, Limit: MaxBytes}).Files)
	}
}

// Find gives the file that shares most of a reference's path, counted from its
// end, so that oak/bark.png and pine/bark.png stay apart where folders are
// known. Where they are not, it warns.
func (j *Job) Find(wanted Reference) (file int, found bool) {
	key := pathKey(j.resolved(wanted))
	for _, ending := range endings(key) {
		fitting := j.index.byEnding[ending]
		if len(fitting) == 0 {
			continue
		}
		// Of several, the one that has no other folders before the ending.
		file, whole := j.index.byPath[ending]
		if !whole {
			file = fitting[0]
		}
		named := func(other int) bool { return other != file && (!whole || pathKey(j.Files[other].Name) == ending) }
		earlier, taken := j.index.takenFor[file]
		if slices.ContainsFunc(fitting, named) || taken && earlier != key {
			j.Warn(wanted.At, Namesake, wanted.Path)
		} else {
			j.index.takenFor[file] = key
		}
		return file, true
	}
	return 0, false
}

// Named lists the files that have one of some extensions, such as ".mtl".
func (j *Job) Named(extensions ...string) (files []int) {
	for number, file := range j.Files {
		if !isJunk(file.Name) && slices.Contains(extensions, extension(file.Name)) {
			files = append(files, number)
		}
	}
	return files
}

// Images lists the files of the kinds that browsers decode.
func (j *Job) Images() []int {
	return j.Named(".png", ".jpg", ".jpeg", ".jfif", ".webp", ".avif", ".gif", ".bmp")
}

// SameName reports whether two paths end in one file name, whatever its case.
func SameName(a, b string) bool { return strings.EqualFold(baseName(a), baseName(b)) }

// IsEmbedded reports whether a path stands for a data URI.
func IsEmbedded(name string) bool { return strings.HasPrefix(name, "data:") }

// endings gives "a/b/c", "b/c" and "c".
func endings(key string) (all []string) {
	for end := len(key); end >= 0 && len(all) < mostFolders; {
		end = strings.LastIndexByte(key[:end], '/')
		all = append(all, key[end+1:])
	}
	slices.Reverse(all)
	return all
}

func pathKey(name string) string {
	return clean(strings.ToLower(strings.ReplaceAll(name, `\`, "/")))
}

// clean takes out each ".", and each ".." that has a folder to leave.
func clean(name string) string {
	var kept []string
	for _, step := range strings.Split(name, "/") {
		if last := len(kept) - 1; step == ".." && last >= 0 && kept[last] != ".." {
			kept = kept[:last]
		} else if step != "" && step != "." {
			kept = append(kept, step)
		}
	}
	return strings.Join(kept, "/")
}

func baseName(name string) string { return name[strings.LastIndexAny(name, `/\`)+1:] }

func extension(name string) string { return strings.ToLower(path.Ext(baseName(name))) }

// isAbsolute knows "/maps", "C:/maps" and "https://host".
func isAbsolute(name string) bool {
	first, _, _ := strings.Cut(name, "/")
	return first == "" || strings.Contains(first, ":")
}

// isJunk recognises the shadow files that macOS leaves in archives and on
// foreign disks; they carry the extension of the real file.
func isJunk(name string) bool { return strings.HasPrefix(baseName(name), "._") }
