# Other names for attributes. A name is looked up without its underscores, and as a singular too.

aliases() = "
    seriestype=seriestype st=seriestype t=seriestype typ=seriestype linetype=seriestype lt=seriestype
    seriescolor=seriescolor c=seriescolor color=seriescolor colour=seriescolor colormap=seriescolor cmap=seriescolor
    seriesalpha=seriesalpha alpha=seriesalpha α=seriesalpha opacity=seriesalpha label=label lab=label
    linecolor=linecolor lc=linecolor lcolor=linecolor linecolour=linecolor linealpha=linealpha la=linealpha
    lalpha=linealpha lineopacity=linealpha linewidth=linewidth lw=linewidth w=linewidth width=linewidth
    linestyle=linestyle ls=linestyle s=linestyle style=linestyle line=line l=line linez=line_z lz=line_z zline=line_z
    fill=fill f=fill area=fill fillrange=fillrange fillto=fillrange fillbetween=fillrange frange=fillrange
    fillrng=fillrange fillcolor=fillcolor fc=fillcolor fcolor=fillcolor fillcolour=fillcolor fillalpha=fillalpha
    fa=fillalpha falpha=fillalpha fillopacity=fillalpha fillz=fill_z fz=fill_z surfacecolor=fill_z marker=marker
    m=marker mark=marker markershape=markershape shape=markershape markersize=markersize ms=markersize
    msize=markersize markercolor=markercolor mc=markercolor mcolor=markercolor markercolour=markercolor
    markeralpha=markeralpha ma=markeralpha malpha=markeralpha markeropacity=markeralpha markerz=marker_z mz=marker_z
    zcolor=marker_z markerstrokecolor=markerstrokecolor msc=markerstrokecolor mscolor=markerstrokecolor
    markerstrokewidth=markerstrokewidth msw=markerstrokewidth mswidth=markerstrokewidth
    markerstrokealpha=markerstrokealpha msa=markerstrokealpha msalpha=markerstrokealpha ribbon=ribbon rib=ribbon
    xerror=xerror xerr=xerror xerrorbar=xerror yerror=yerror yerr=yerror err=yerror errorbar=yerror yerrorbar=yerror
    zerror=zerror zerr=zerror quiver=quiver velocity=quiver gradient=quiver vectorfield=quiver smooth=smooth
    reg=smooth regression=smooth bins=bins bin=bins nbin=bins nb=bins normalize=normalize norm=normalize
    normed=normalize normalized=normalize barwidth=bar_width orientation=orientation dir=orientation
    direction=orientation levels=levels nlevel=levels nlev=levels contourlabels=contour_labels clabel=contour_labels
    seriesannotations=series_annotations seriesannotation=series_annotations seriesann=series_annotations
    text=series_annotations txt=series_annotations group=group g=group grouping=group arrow=arrow weights=weights
    subplot=subplot sp=subplot title=title titlelocation=titlelocation titleloc=titlelocation
    titleposition=titlelocation titlepos=titlelocation titlealign=titlelocation titlefontsize=titlefontsize
    titlefont=titlefont legendposition=legend_position legend=legend_position leg=legend_position key=legend_position
    legendtitle=legend_title keytitle=legend_title labeltitle=legend_title legendcolumn=legend_column
    legendcol=legend_column legendfontpointsize=legend_font_pointsize legendfontsize=legend_font_pointsize
    legendfontcolor=legend_font_color legendfont=legend_font legendbackgroundcolor=legend_background_color
    backgroundcolorlegend=legend_background_color bglegend=legend_background_color
    bgcolorlegend=legend_background_color legendforegroundcolor=legend_foreground_color
    foregroundcolorlegend=legend_foreground_color fglegend=legend_foreground_color
    fgcolorlegend=legend_foreground_color backgroundcolor=background_color background=background_color
    bg=background_color bgcolor=background_color backgroundcolour=background_color
    backgroundcolorinside=background_color_inside bginside=background_color_inside
    backgroundcolorsubplot=background_color_inside foregroundcolor=foreground_color foreground=foreground_color
    fg=foreground_color fgcolor=foreground_color colorpalette=color_palette palette=color_palette colorbar=colorbar
    cb=colorbar cbar=colorbar colorkey=colorbar colorbartitle=colorbar_title cbtitle=colorbar_title
    cbartitle=colorbar_title clims=clims clim=clims colorlimits=clims aspectratio=aspect_ratio ratio=aspect_ratio
    axisratio=aspect_ratio framestyle=framestyle frame=framestyle border=framestyle box=framestyle
    projection=projection proj=projection camera=camera cam=camera viewangle=camera annotations=annotations
    annotation=annotations annotate=annotations ann=annotations leftmargin=left_margin rightmargin=right_margin
    topmargin=top_margin bottommargin=bottom_margin margin=margin size=size windowsize=size wsize=size
    plottitle=plot_title suptitle=plot_title fontfamily=fontfamily show=show display=show gui=show
"

# These may follow the letter of an axis.
axis_aliases() = "
    label=guide lab=guide lim=lims limit=lims range=lims tick=ticks rot=rotation tickdirection=tick_direction
    tickdir=tick_direction gridlinewidth=gridlinewidth gridwidth=gridlinewidth gridcolor=foreground_color_grid
    fggrid=foreground_color_grid gridlinestyle=gridstyle labelfontsize=guidefontsize
"

function find_alias(table::String, name::String)
    found = Colors.table_entry(table, name)
    return found === nothing && length(name) > 2 &&
        endswith(name, 's') ? Colors.table_entry(table, name[1:prevind(name, end)]) : found
end

function canonical(key::Symbol)
    (is_attribute(key) || haskey(EXPANSIONS, key) || is_for_every_axis(key)) && return key
    name = filter(!=('_'), String(key))
    found = find_alias(aliases(), name)
    found === nothing || return Symbol(found)
    letter = !isempty(name) && name[1] in "xyz" ? name[1:1] : ""
    found = find_alias(axis_aliases(), name[length(letter)+1:end])
    return found === nothing ? key : Symbol(letter * found)
end

RecipesBase.CANONICAL[] = canonical
