// @ts-check
/* global Plotly */

/**
 * @param {HTMLElement} element
 * @param {{data: object[], layout: object, frames?: object[]}} figure
 */
function draw(element, figure) {
  return Plotly.newPlot(element, { ...figure, config: { displaylogo: false, showSendToCloud: false } });
}
